/** Shows a finished picture being made again, piece by piece. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersStillness } from "../../browser/motion.ts";
import type { Piece } from "../../protocol.gen.ts";
import { Board } from "../Board.tsx";
import { readPicture } from "../picture.ts";
import { firstLaid } from "./order.ts";

const SLOWEST_PIECE_MS = 420;

type Props = {
  /** Give the component a new `key` to start again. */
  picture: readonly Piece[];
  /** A picture of many pieces is laid faster, to be whole within this time. */
  within?: number;
  /** Called as each piece lands, as for a sound. */
  onLaid?(): void;
  children?: ComponentChildren;
};

export function Rebuilding({ picture, within = 2400, onLaid, children }: Props) {
  const whole = useMemo(() => readPicture(picture), [JSON.stringify(picture)]);
  const [count, setCount] = useState(prefersStillness() ? Infinity : 0);
  useEffect(() => {
    // From then on it shows whatever it is given, such as cards that are still being moved.
    if (count >= whole.length) return setCount(Infinity);
    const timer = setTimeout(() => {
      setCount(count + 1);
      onLaid?.();
    }, Math.min(SLOWEST_PIECE_MS, within / whole.length));
    return () => clearTimeout(timer);
  }, [count]);
  return <Board picture={firstLaid(whole, count)}>{children}</Board>;
}
