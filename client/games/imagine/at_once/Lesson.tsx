/** All at once in three pictures, and the controls. */

import { t } from "../../../browser/text.ts";
import { Controls } from "../../../pictures/studio/Controls.tsx";
import { Steps } from "../Lesson.tsx";

export function Lesson() {
  return (
    <>
      <p>{t("imagine.at_once.lesson")}</p>
      <Steps
        read={t("imagine.at_once.lesson.choose")}
        build={t("imagine.at_once.lesson.build")}
        guess={t("imagine.at_once.lesson.guess")}
      />
      <p class="hint">{t("imagine.at_once.lesson.points")}</p>
      <Controls />
    </>
  );
}
