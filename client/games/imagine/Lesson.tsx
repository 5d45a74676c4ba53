/** The whole game in three pictures, and the controls. */

import { t } from "../../browser/text.ts";
import { LIGHTHOUSE } from "./Cover.tsx";
import { Board } from "../../pictures/Board.tsx";
import { Controls } from "../../pictures/studio/Controls.tsx";

const BEGUN = ["tall-trapezium", "small-circle", "half-disc", "rays"];

export function Lesson() {
  return (
    <>
      <p>{t("imagine.lesson")}</p>
      <ol class="steps">
        <li>
          <div class="slip">
            <small>{t("pictures.clue.place")}</small>
            <b>{t("imagine.lesson.answer")}</b>
          </div>
          <p>{t("imagine.lesson.read")}</p>
        </li>
        <li>
          <div aria-hidden="true">
            <Board picture={LIGHTHOUSE.filter(({ card }) => BEGUN.includes(card))} />
          </div>
          <p>{t("imagine.lesson.build")}</p>
        </li>
        <li>
          <div aria-hidden="true">
            <Board picture={LIGHTHOUSE}>
              <b class="shout">{t("imagine.lesson.answer")}</b>
            </Board>
          </div>
          <p>{t("imagine.lesson.guess")}</p>
        </li>
      </ol>
      <p class="hint">{t("imagine.lesson.end")}</p>
      <Controls />
    </>
  );
}
