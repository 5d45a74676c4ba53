/** How many cards go in a row of the poster, and how large it can be painted. */

/** In the units of a postcard, with room for a guess beneath it. */
export const CELL = { width: 530, height: 690 };
export const BORDER = 60;
/** Safari on a phone gives a blank canvas above 16.7 million pixels. */
const MOST_PIXELS = 16_000_000;

export function posterLayout(count: number) {
  const rows = count <= 3 ? 1 : Math.round(Math.sqrt(count));
  const columns = Math.ceil(count / rows);
  const width = Math.max(2, columns) * CELL.width + 2 * BORDER;
  const heading = Math.max(240, width / 8);
  const height = heading + Math.ceil(count / columns) * CELL.height + BORDER;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  return { columns, width, height, heading, scale };
}
