/** The whole game in three pictures, and the controls. */

import { t } from "../../browser/text.ts";
import { LIGHTHOUSE } from "./Cover.tsx";
import { Board } from "../../pictures/Board.tsx";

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
  ["C", "pictures.cards"],
  ["← ↑ ↓ →", "pictures.keys.move"],
  ["Q E", "pictures.keys.turn"],
  ["- +", "pictures.keys.size"],
  ["W S", "pictures.keys.lift"],
  ["I J K L", "pictures.keys.tilt"],
  ["F B", "pictures.keys.stack"],
  ["M", "pictures.tool.mirror"],
  ["N", "pictures.keys.next"],
  ["G", "pictures.tool.group"],
  ["⌫", "pictures.tool.return"],
  ["Ctrl+Z", "pictures.tool.undo"],
] as const;

const GESTURES = ["pinch", "two", "dig", "lasso", "cover"] as const;

export function Controls() {
  return (
    <details class="keys">
      <summary>{t("pictures.gestures")}</summary>
      <ul>
        {GESTURES.map((gesture) => <li key={gesture}>{t(`pictures.gestures.${gesture}`)}</li>)}
      </ul>
      <dl class="with-keyboard" aria-label={t("pictures.keys")}>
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
