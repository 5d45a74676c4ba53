/** What a player has begun in this part of this turn. It outlasts a reload, but not the turn. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { DraftSlot } from "../../browser/drafts.ts";
import type { Session } from "../../net/session.ts";

function momentOf(session: Session): string {
  const room = session.view.peek();
  const game = room?.table?.game;
  if (game?.game !== "imagine" && game?.game !== "imagine.at_once") return "";
  return [room!.code, room!.game_number, game.round, game.scene.type].join("/");
}

export function useTurnSlot<T>(session: Session, kind: string): DraftSlot<T> {
  const [moment] = useState(() => momentOf(session));
  const slot = useMemo(() => new DraftSlot<T>(`imagine.${kind}`, moment), []);
  // Someone who only steps out of the room may be back within the turn.
  useEffect(() => () => void (momentOf(session) !== moment && slot.discard()), []);
  return slot;
}

export function useTurnText(session: Session, kind: string) {
  const slot = useTurnSlot<string>(session, kind);
  const [text, setText] = useState(() => slot.read() ?? "");
  function change(text: string): void {
    slot.write(text);
    setText(text);
  }
  return [text, change] as const;
}
