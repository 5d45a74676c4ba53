/** Sounds for what others do. */

import { useEffect, useRef } from "preact/hooks";
import { play } from "../../../browser/sound.ts";

/** Plays whenever the count goes up. */
export function useCue(name: Parameters<typeof play>[0], count: number): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) play(name);
    before.current = count;
  }, [count]);
}
