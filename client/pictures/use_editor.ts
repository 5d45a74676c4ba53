/** An editor whose picture the server keeps, and whose history outlasts a reload. */

import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DraftSlot } from "../browser/drafts.ts";
import type { Piece } from "../protocol.gen.ts";
import { reported } from "../ui/Toast.tsx";
import type { Broadcast } from "./broadcast.ts";
import { type Picture, readPicture, writePicture } from "./picture.ts";
import { type CardRule, Editor, type History } from "./studio/editor.ts";

export type Work = {
  rule: CardRule;
  /** As the server has it. Give the component a new `key` for each new picture. */
  picture: readonly Piece[];
  /** Makes the game's own move that lays this picture, and gives the refusal if there is one. */
  arrange(picture: Piece[]): Promise<string | null>;
};

/** With a `broadcast`, others also see a card while it is held. */
export function useEditor(work: Work, kept: DraftSlot<History>, broadcast?: Broadcast): Editor {
  const latest = useRef(work);
  latest.current = work;
  const editor = useMemo(() => {
    let sent = 0;
    const load = () => editor.load(readPicture(latest.current.picture));
    async function arranged(picture: Picture) {
      broadcast?.stop();
      const number = ++sent;
      const answer = latest.current.arrange(writePicture(picture));
      // A later picture that is still on its way replaces this one, refused or not.
      if (await answer === null || number !== sent) return;
      reported(answer);
      load();
    }
    const moving = (pieces: Picture) => broadcast?.moving(pieces);
    const editor = new Editor(work.rule, { moving, arranged });
    load();
    editor.history = kept.read() ?? editor.history;
    return editor;
  }, []);
  useEffect(() => () => broadcast?.stop(), []);
  useLayoutEffect(() => effect(() => void kept.write(editor.history)), []);
  return editor;
}
