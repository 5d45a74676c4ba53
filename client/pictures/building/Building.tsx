/**
 * A table that nobody else sees. It sends no motion, only the whole picture at each letting-go,
 * so the server always has the picture to give back after a reload or a restart.
 */

import { effect } from "@preact/signals";
import { Check, Undo2 } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DraftSlot } from "../../browser/drafts.ts";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import type { Piece } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { reported } from "../../ui/Toast.tsx";
import { FINGER } from "../box.ts";
import { type Picture, readPicture, writePicture } from "../picture.ts";
import { type CardRule, Editor, type History } from "../studio/editor.ts";
import { Studio } from "../studio/Studio.tsx";

type Answer = Promise<string | null>;

type Props = {
  /** Names the room, game and round, so that what can be undone outlasts a reload too. */
  about?: string;
  rule: CardRule;
  /** As the server has it. Give the component a new `key` for each new picture. */
  picture: readonly Piece[];
  arrange(picture: Piece[]): Answer;
  done: boolean;
  setDone(done: boolean): Answer;
  /** How many of the builders have pressed Done. */
  progress: { done: number; of: number };
};

function useEditor(props: Props): Editor {
  const latest = useRef(props);
  latest.current = props;
  const kept = useMemo(
    () => props.about ? new DraftSlot<History>("building", props.about) : null,
    [],
  );
  const editor = useMemo(() => {
    let sent = 0;
    const load = () => editor.load(readPicture(latest.current.picture));
    async function arranged(picture: Picture) {
      const number = ++sent;
      const answer = latest.current.arrange(writePicture(picture));
      // A later picture that is still on its way replaces this one, refused or not.
      if (await answer === null || number !== sent) return;
      reported(answer);
      load();
    }
    const editor = new Editor(props.rule, { moving() {}, arranged });
    load();
    editor.history = kept?.read() ?? editor.history;
    return editor;
  }, []);
  useLayoutEffect(() => effect(() => void kept?.write(editor.history)), []);
  return editor;
}

export function Building(props: Props) {
  const { done, setDone, progress } = props;
  const editor = useEditor(props);
  function toggle() {
    // A run of key presses is sent only when it ends, which could be after the last Done.
    editor.settle();
    play("tap");
    reported(setDone(!done));
  }
  const empty = editor.picture.value.every(({ card }) => card === FINGER);
  return (
    <Studio editor={editor}>
      <p class="hint builders" role="status">
        {done && <b>{t("pictures.go_on")}</b>} {progress.done > 0 &&
          t("pictures.done_count", { count: progress.done, all: progress.of })}
      </p>
      <button
        type="button"
        class="button finish"
        aria-pressed={done}
        data-ready={!empty || undefined}
        onClick={toggle}
      >
        <Icon of={done ? Undo2 : Check} />
        {t("pictures.done")}
      </button>
    </Studio>
  );
}
