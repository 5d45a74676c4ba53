/** The whole game in three pictures, and the controls. */

import { t } from "../../browser/text.ts";
import { LIGHTHOUSE } from "./Cover.tsx";
import { Board } from "./table/Board.tsx";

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

const KEYS = [
  ["C", "imagine.cards"],
  ["← ↑ ↓ →", "imagine.keys.move"],
  ["Q E", "imagine.keys.turn"],
  ["- +", "imagine.keys.size"],
  ["W S", "imagine.keys.lift"],
  ["I J K L", "imagine.keys.tilt"],
  ["F B", "imagine.keys.stack"],
  ["M", "imagine.tool.mirror"],
  ["N", "imagine.keys.next"],
  ["G", "imagine.tool.group"],
  ["⌫", "imagine.tool.return"],
  ["Ctrl+Z", "imagine.tool.undo"],
] as const;

const GESTURES = ["pinch", "two", "dig", "lasso", "cover"] as const;

export function Controls() {
  return (
    <details class="keys">
      <summary>{t("imagine.gestures")}</summary>
      <ul>
        {GESTURES.map((gesture) => <li key={gesture}>{t(`imagine.gestures.${gesture}`)}</li>)}
      </ul>
      <dl class="with-keyboard" aria-label={t("imagine.keys")}>
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{keys.split(" ").map((key) => <kbd key={key}>{key}</kbd>)}</dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
