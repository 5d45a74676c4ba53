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
      <Steps
        read={t("imagine.lesson.read")}
        build={t("imagine.lesson.build")}
        guess={t("imagine.lesson.guess")}
      />
      <p class="hint">{t("imagine.lesson.end")}</p>
      <Controls />
    </>
  );
}

export function Steps({ read, build, guess }: Record<"read" | "build" | "guess", string>) {
  return (
    <ol class="steps">
      <li>
        <div class="slip">
          <small>{t("pictures.clue.place")}</small>
          <b>{t("imagine.lesson.answer")}</b>
        </div>
        <p>{read}</p>
      </li>
      <li>
        <div aria-hidden="true">
          <Board picture={LIGHTHOUSE.filter(({ card }) => BEGUN.includes(card))} />
        </div>
        <p>{build}</p>
      </li>
      <li>
        <div aria-hidden="true">
          <Board picture={LIGHTHOUSE}>
            <b class="shout">{t("imagine.lesson.answer")}</b>
          </Board>
        </div>
        <p>{guess}</p>
      </li>
    </ol>
  );
}
