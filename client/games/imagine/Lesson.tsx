/** The whole game in three pictures, and the keys. */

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
            <small>{t("imagine.clue.place")}</small>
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
      <Keys />
    </>
  );
}

const KEYS = [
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

export function Keys() {
  return (
    <details class="keys with-keyboard">
      <summary>{t("imagine.keys")}</summary>
      <dl>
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
