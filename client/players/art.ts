/** The reactions' drawings, which are fetched once. */

import { loadArt } from "../ui/Art.tsx";

let coming: Promise<void> | undefined;

/** After a failure, the next call tries again. */
export function loadReactionArt(): Promise<void> {
  return coming ??= loadArt("reactions").catch(() => coming = undefined);
}
