/** How many columns and rows fit things on a wide screen. A tall screen swaps the two. */

/** As many as the largest room has circles. */
export const MOST_HUNG = 8;

function grid(count: number, rows: number) {
  return { "--long": Math.max(1, Math.ceil(count / rows)), "--short": rows };
}

export function rowsOfPictures(count: number) {
  return grid(count, count <= 3 ? 1 : 2);
}

export function rowsOfFaces(count: number) {
  return grid(count, Math.max(1, Math.round(Math.sqrt(count / 2.2))));
}
