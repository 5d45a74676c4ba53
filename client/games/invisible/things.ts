/** The 15 things, and which token answers a card. */

import { formatted, t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";

export type Token = Invisible.TouchToken["token"];
export type Thing = Exclude<Token, "eye">;

/** What each of a character's three guide cards shows. */
export const GUIDES: readonly (readonly Thing[])[] = [
  ["hat", "glasses", "scarf", "boots", "key"],
  ["wand", "broom", "owl", "cat", "frog"],
  ["cauldron", "potion", "book", "ball", "candle"],
];
export const THINGS = GUIDES.flat();

/** The server judges. The page knows too, so that a wrong touch can show in the next frame. */
export function answerTo({ showing }: Invisible.Face): Token {
  const missing = THINGS.filter((thing) => !showing.includes(thing));
  if (missing.length === 1) return missing[0]!;
  return showing.length === 1 ? showing[0]! : "eye";
}

/** A card that is only for looking at. */
export function example(
  character: Invisible.Face["character"],
  showing: readonly Thing[],
): Invisible.Face {
  const places = { owl: 2, cat: 5, frog: 7, cauldron: 8, potion: 1, book: 3, ball: 0, candle: 4 };
  return { character, showing, places };
}

export function allBut(missing: Thing): Thing[] {
  return THINGS.filter((thing) => thing !== missing);
}

/** The three kinds of card, for the lesson. */
export const EXAMPLES = [
  ["missing", allBut("hat")],
  ["showing", ["owl"]],
  ["eye", THINGS],
] as const;

export function tokenName(token: Token): string {
  return t(`invisible.token.${token}`);
}

export function inSeconds(millis: number): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return t("invisible.seconds", { seconds: formatted(millis / 1000, digits) });
}

/** In The Risk of Speed a wrong touch takes the card too. */
export function tookWrongly({ takers, touches, answer }: Invisible.Taken, seat: number): boolean {
  return takers.includes(seat) &&
    touches.some((touch) => touch.seat === seat && touch.token !== answer);
}
