/** Everything that the page says comes from the message catalogue, through `t`. */

import { computed, signal } from "@preact/signals";
import { callServer, PERSISTENTLY } from "../net/http.ts";
import type { MessageKey } from "../protocol.gen.ts";
import { filled, isolated, type Joint, type Values } from "./blanks.ts";
import { remembered } from "./remembered.ts";

type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;

const loaded = signal({ language: "en", messages: {} as Record<string, Message> });
const fetched: Record<string, Record<string, Message>> = {};
const joints = computed(() =>
  Object.entries(loaded.value.messages).flatMap(([key, rule]) =>
    key.startsWith("grammar.") ? [rule as Joint] : []
  )
);

/** Each language's own name, by its code. */
export const languages = signal<Record<string, string>>({});
export const language = computed(() => loaded.value.language);
const chosen = remembered<string | null>("language", null);

/** Loads the player's choice, or else the first of the browser's languages that the server has. */
export async function loadText(): Promise<void> {
  languages.value = await callServer("languages.json", PERSISTENTLY);
  addEventListener("languagechange", loadWished);
  await loadWished();
}

async function loadWished(): Promise<void> {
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
  const messages = fetched[code] ??= await callServer<Record<string, Message>>(
    `text/${code}.json`,
    PERSISTENTLY,
  );
  if (chosen.value !== wished) return;
  loaded.value = { language: code, messages };
  document.documentElement.lang = code;
}

/** The message with its `{blanks}` filled. `count` picks the plural form. */
export function t(key: MessageKey, values: Values = {}): string {
  const { language, messages } = loaded.value;
  const message = messages[key] ?? key;
  const text = typeof message === "string"
    ? message
    : message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other ?? key;
  return filled(text, values, joints.value);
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
