/** What does not fit in a wing at once takes turns there. */

import { useEffect, useState } from "preact/hooks";

const TURN_MS = 8000;

/** Counts up from 0. */
export function useTurn(): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return turn;
}
