/** The order in which a picture was made. A piece that was laid later has a higher id. */

import type { Picture } from "../picture.ts";

/** The picture with only so many of its earliest pieces, still stacked as they ended up. */
export function firstLaid(picture: Picture, count: number): Picture {
  const earliest = picture.map(({ id }) => id).sort((a, b) => a - b).slice(0, count);
  return picture.filter(({ id }) => earliest.includes(id));
}
