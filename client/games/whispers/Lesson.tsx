/** The whole game in three pictures, and the controls. */

import { t } from "../../browser/text.ts";
import { Board } from "../../pictures/Board.tsx";
import { Controls } from "../../pictures/studio/Controls.tsx";
import { JELLYFISH, UMBRELLA } from "./Cover.tsx";

export function Lesson() {
  return (
    <>
      <p>{t("whispers.lesson")}</p>
      <ol class="relay">
        <li>
          <div aria-hidden="true">
            <Board picture={UMBRELLA} />
          </div>
          <p>{t("whispers.lesson.build")}</p>
        </li>
        <li>
          <div aria-hidden="true">
            <b class="bubble">{t("whispers.lesson.answer")}</b>
          </div>
          <p>{t("whispers.lesson.name")}</p>
        </li>
        <li>
          <div aria-hidden="true">
            <Board picture={JELLYFISH} />
          </div>
          <p>{t("whispers.lesson.again")}</p>
        </li>
      </ol>
      <p class="hint">{t("whispers.lesson.end")}</p>
      <Controls />
    </>
  );
}
