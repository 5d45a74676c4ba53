/** A chain put into words. */

import { t } from "../../browser/text.ts";
import { cardName } from "../../pictures/box.ts";
import type { Whispers } from "../../protocol.gen.ts";

export type Names = (seats: readonly number[]) => string;

/** "Ana began with", "Ben built" or "Cy saw". */
export function credit(names: Names, links: readonly Whispers.Link[], link: Whispers.Link) {
  const named = links.some(({ index, words }) => index < link.index && words === null);
  const did = link.words === null ? "built" : named ? "saw" : "chose";
  return t(`whispers.${did}`, { name: names([link.seat]) });
}

/** For someone who cannot see it. */
export function described({ words, picture }: Whispers.Link): string {
  return words ??
    t("pictures.picture", { cards: picture.map(([, card]) => cardName(card)).join(", ") });
}

/** What the verdict compares: the words that were first built, and the last to name a picture. */
export function ends({ links }: Whispers.Chain): [first: string, last: string | null] {
  const built = links.findIndex(({ words }) => words === null);
  const said = (part: readonly Whispers.Link[]) => part.flatMap(({ words }) => words ?? []).at(-1);
  if (built < 0) return [said(links) ?? "", null];
  return [said(links.slice(0, built)) ?? "", said(links.slice(built)) ?? null];
}

/** Which chain it is. The best liked are counted down to the favourite. */
export function billing({ among, place, of }: Whispers.Revealing): string {
  return t(`whispers.among.${among}`, {
    number: among === "best" ? of + 1 - place : place,
    all: of,
  });
}
