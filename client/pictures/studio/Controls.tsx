/** How to handle the cards, with fingers and with keys. */

import { t } from "../../browser/text.ts";

const KEYS = [
  ["C", "pictures.cards"],
  ["← ↑ ↓ →", "pictures.keys.move"],
  ["Q E", "pictures.keys.turn"],
  ["- +", "pictures.keys.size"],
  ["Z X", "pictures.keys.stretch"],
  ["O", "pictures.keys.loop"],
  ["R", "pictures.keys.record"],
  ["W S", "pictures.keys.lift"],
  ["I J K L", "pictures.keys.tilt"],
  ["F B", "pictures.keys.stack"],
  ["M", "pictures.tool.mirror"],
  ["N", "pictures.keys.next"],
  ["G", "pictures.tool.group"],
  ["⌫", "pictures.tool.return"],
  ["Ctrl+Z", "pictures.tool.undo"],
] as const;

const GESTURES = ["carry", "shelf", "pinch", "two", "dig", "lasso", "cover"] as const;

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
