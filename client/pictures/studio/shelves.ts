/** The tray's shelves: the kinds of card, cut and joined so that each fits across a phone. */

import { remembered } from "../../browser/remembered.ts";
import { CARDS, FINGER } from "../box.ts";

/** Each shelf's first card, and the card that stands for it. */
const BOUNDS = [
  ["round", "large-circle", "small-circle"],
  ["angular", "square", "triangle"],
  ["lines", "line", "waves"],
  ["bodies", "standing-person", "happy-face"],
  ["nature", "cloud", "tree"],
  ["things", "wheel", "crown"],
  ["marks", "arrow", "heart"],
] as const;
const RECENT_KEPT = 11;

export const CARD_IDS = CARDS.map(({ id }) => id);

export const SHELVES = BOUNDS.map(([name, first, sign], n) => {
  const next = BOUNDS[n + 1];
  const cards = CARD_IDS.slice(CARD_IDS.indexOf(first), next && CARD_IDS.indexOf(next[1]));
  return { name, sign, cards };
});

export type ShelfName = "recent" | typeof BOUNDS[number][0];

const recent = remembered<readonly string[]>("recent-cards", []);

/** The cards last laid on this device, newest first. */
export function recentCards(): string[] {
  return recent.peek().filter((card) => CARD_IDS.includes(card));
}

export function noteLaid(card: string): void {
  if (card !== FINGER) recent.value = [...new Set([card, ...recentCards()])].slice(0, RECENT_KEPT);
}
