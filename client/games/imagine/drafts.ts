/** What a player has begun in this part of this turn. It outlasts a reload, but not the turn. */

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { DraftSlot } from "../../browser/drafts.ts";
import type { Session } from "../../net/session.ts";

function momentOf(session: Session): string {
  const room = session.view.peek();
  const game = room?.table?.game;
  if (game?.game !== "imagine" && game?.game !== "imagine.at_once") return "";
  return [room!.code, room!.game_number, game.round, game.scene.type].join("/");
}

/** A component that stays from one round to the next gives `round`, and starts afresh in each. */
export function useTurnSlot<T>(session: Session, kind: string, round?: number): DraftSlot<T> {
  const moment = useMemo(() => momentOf(session), [round]);
  const slot = useMemo(() => new DraftSlot<T>(`imagine.${kind}`, moment), [moment]);
  // Someone who only steps out of the room may be back within the turn.
  useEffect(() => () => void (momentOf(session) !== moment && slot.discard()), [moment]);
  return slot;
}

export function useTurnText(session: Session, kind: string, round?: number) {
  const slot = useTurnSlot<string>(session, kind, round);
  const typed = useMemo(() => signal(slot.read() ?? ""), [slot]);
  function change(text: string): void {
    slot.write(text);
    typed.value = text;
  }
  return [typed.value, change] as const;
}
