/** Work that has not been sent is sent just before time is up. */

import { useEffect } from "preact/hooks";
import type { Session } from "../../net/session.ts";

const LAST_CALL_MS = 900;

/** Calls `send` once more for each change of `unsent` that comes after the last call. */
export function useLastCall(
  session: Session,
  until: number | null,
  send: () => void,
  unsent?: unknown,
): void {
  const paused = Boolean(session.view.value?.table?.paused);
  useEffect(() => {
    if (until === null || paused) return;
    const timer = setTimeout(send, until - LAST_CALL_MS - session.gameTime());
    return () => clearTimeout(timer);
  }, [until, paused, unsent]);
}
