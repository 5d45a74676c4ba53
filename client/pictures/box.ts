/** The box of 61 cards: their names, kinds and colours. */

import box from "../../src/seethrough/pictures/art/cards.json" with { type: "json" };
import { t } from "../browser/text.ts";
import type { MessageKey } from "../protocol.gen.ts";

export type Colour = keyof typeof box.colours;

export const CARDS = box.cards;
export const COLOURS = box.colours;
export const FINGER = "finger";

const BY_ID = new Map(CARDS.map((card) => [card.id, card]));

export function cardName(card: string): string {
  return t(card === FINGER ? "pictures.finger" : `pictures.card.${card}` as MessageKey);
}

export function drawingOf(card: string): string {
  return card === FINGER ? "#pictures-covers-finger" : `#pictures-${card}`;
}

/** What a card's drawing inherits. Its outline stays nearly the same width at any size. */
export function paintOf(card: string, colour: string | null = null, size = 100) {
  const own = BY_ID.get(card);
  return {
    ...COLOURS[(colour ?? own?.colour ?? "white") as Colour],
    "fill-opacity": own?.kind === "lines" ? 1 : 0.86,
    "stroke-width": 2.6 / (size / 100) ** 0.75,
  };
}
