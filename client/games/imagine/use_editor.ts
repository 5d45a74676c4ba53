/** The editor of a picture that others are watching. */

import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { Broadcast } from "../../pictures/broadcast.ts";
import { readPicture } from "../../pictures/picture.ts";
import { Editor, type History } from "../../pictures/studio/editor.ts";
import type { Imagine, Piece } from "../../protocol.gen.ts";
import { reported } from "../../ui/Toast.tsx";
import { useTurnSlot } from "./drafts.ts";

type Turn = Pick<Imagine.View, "giver" | "round" | "cards">;

/** `saved` is the picture as the server has it. */
export function useEditor(session: Session, view: Turn, saved: readonly Piece[]): Editor {
  const latest = useRef(saved);
  latest.current = saved;
  const kept = useTurnSlot<History>(session, "history");
  const { editor, broadcast } = useMemo(() => {
    const load = () => editor.load(readPicture(latest.current));
    const { giver, round } = view;
    const arrange = (picture: Piece[], at: number) =>
      session.move(giver, { type: "imagine.arrange", round, picture, at });
    const broadcast = new Broadcast(session, round, arrange, (refusal) => {
      reported(Promise.resolve(refusal));
      load();
    });
    const editor = new Editor(view.cards, broadcast);
    load();
    editor.history = kept.read() ?? editor.history;
    return { editor, broadcast };
  }, []);
  useEffect(() => () => broadcast.stop(), []);
  useLayoutEffect(() => effect(() => void kept.write(editor.history)), []);
  return editor;
}
