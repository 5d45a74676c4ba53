/** Which awards show together, and in what order. */

import type { Award } from "../protocol.gen.ts";

/** In lines of text. A shared award takes one for each name, and one to say that it is shared. */
const lines = ({ seats, shared }: Award) => 3.7 + seats.length + Number(shared);

/** Nobody waits for their first award while another has a second, unless they share it. */
function inOrder(awards: readonly Award[], named: readonly number[] = []): Award[] {
  const isNew = (seat: number) => !named.includes(seat);
  const next = awards.find(({ seats }) => seats.every(isNew)) ??
    awards.find(({ seats }) => seats.some(isNew));
  if (!next) return [...awards];
  return [next, ...inOrder(awards.filter((award) => award !== next), [...named, ...next.seats])];
}

/** `wing` is how many lines a page holds. */
export function inPages(awards: readonly Award[], wing: number): Award[][] {
  const pages: Award[][] = [];
  let used = wing;
  for (const award of inOrder(awards)) {
    used += lines(award);
    if (used > wing) {
      pages.push([]);
      used = lines(award);
    }
    pages[pages.length - 1]!.push(award);
  }
  return pages;
}
