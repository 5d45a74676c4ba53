/** Everything that the page says comes from the message catalogue, through `t`. */

import { computed, signal } from "@preact/signals";
import { callServer, PERSISTENTLY } from "../net/http.ts";
import type { MessageKey } from "../protocol.gen.ts";
import { remembered } from "./remembered.ts";

type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
type Values = Record<string, string | number>;

const loaded = signal({ language: "en", messages: {} as Record<string, Message> });
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Each language's own name, by its code. */
export const languages = signal<Record<string, string>>({});
export const language = computed(() => loaded.value.language);
const chosen = remembered<string | null>("language", null);

/** Loads the player's choice, or else the first of the browser's languages that the server has. */
export async function loadText(): Promise<void> {
  languages.value = await callServer("languages.json", PERSISTENTLY);
  const wishes = [
    chosen.value ?? "",
    ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]!]),
  ];
  await load(wishes.find((code) => code in languages.value) ?? "en");
}

export async function chooseLanguage(code: string): Promise<void> {
  chosen.value = code;
  await load(code);
}

async function load(code: string): Promise<void> {
  const wished = chosen.value;
  const messages = await callServer<Record<string, Message>>(`text/${code}.json`, PERSISTENTLY);
  if (chosen.value !== wished) return;
  loaded.value = { language: code, messages };
  document.documentElement.lang = code;
}

/** Keeps a right-to-left name from turning the sentence round it. */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The message with its `{blanks}` filled. `count` picks the plural form. */
export function t(key: MessageKey, values: Values = {}): string {
  const { language, messages } = loaded.value;
  const message = messages[key] ?? key;
  const text = typeof message === "string"
    ? message
    : message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other ?? key;
  return text.replace(/\{(\w+)\}/g, (blank, name) => isolated(String(values[name] ?? blank)));
}

/** For a message that the catalogue may not have. */
export function optionalText(key: string, values: Values = {}): string | undefined {
  return key in loaded.value.messages ? t(key as MessageKey, values) : undefined;
}

export function refusalText(code: string, values: Values = {}): string {
  return optionalText(`refused.${code}`, values) ?? t("refused.malformed");
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(loaded.value.language).format(items.map(isolated));
}

export function formatted(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(loaded.value.language, options);
}
