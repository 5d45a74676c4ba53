/** The timing and the sounds of the reveal, which phones and the TV share. */

import { useEffect } from "preact/hooks";
import { prefersStillness } from "../../browser/motion.ts";
import { play } from "../../browser/sound.ts";
import type { Whispers } from "../../protocol.gen.ts";

/** A punchline is held back for this long. */
export const SUSPENSE_MS = 600;
/** This leaves a moment to see a picture whole before it is named. */
export const REBUILD_MS = 1800;

export function useSounds({ number, links, outcome }: Whispers.Chain): void {
  useEffect(() => {
    if (!outcome && links.at(-1)!.words === null) return;
    play(links.length === 1 ? "arrive" : "roll");
    const cue = !outcome ? "blurt" : outcome === "survived" ? "fanfare" : "flop";
    const timer = setTimeout(() => play(cue), prefersStillness() ? 0 : SUSPENSE_MS);
    return () => clearTimeout(timer);
  }, [number, links.length, outcome]);
}
