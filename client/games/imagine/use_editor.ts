/** The editor of a picture that others are watching. */

import { useMemo } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { Broadcast, frameTime } from "../../pictures/broadcast.ts";
import type { Editor, History } from "../../pictures/studio/editor.ts";
import { useEditor as useKeptEditor } from "../../pictures/use_editor.ts";
import type { Imagine, Piece } from "../../protocol.gen.ts";
import { useTurnSlot } from "./drafts.ts";

type Turn = Pick<Imagine.View, "giver" | "round" | "cards">;

/** `saved` is the picture as the server has it. */
export function useEditor(session: Session, view: Turn, saved: readonly Piece[]): Editor {
  const { giver, round, cards } = useMemo(() => view, []);
  const arrange = (picture: Piece[]) =>
    session.move(giver, { type: "imagine.arrange", round, picture, at: frameTime() });
  return useKeptEditor(
    { rule: cards, picture: saved, arrange },
    useTurnSlot<History>(session, "history"),
    useMemo(() => new Broadcast(session, round), []),
  );
}
