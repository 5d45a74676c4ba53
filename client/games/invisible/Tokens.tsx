/** The 16 tokens, for fingers, mice, keyboards and screen readers. */

import { Check, X } from "lucide";
import { t } from "../../browser/text.ts";
import { Art } from "../../ui/Art.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { OwnTouch } from "./race.ts";
import { type Token, tokenName } from "./things.ts";

/** A letter for each token, clockwise from the top left. */
export const KEYS = "abcdefghijklmnop";

const TALL = ringOf([1, 2, 3, 4], 6);
/** A wide ring leaves its middle column to the card, which can then be as tall as the screen. */
const WIDE = ringOf([1, 2, 3, 5, 6, 7], 4);

function ringOf(columns: number[], rows: number): string[] {
  const between = Array.from({ length: rows - 2 }, (_, n) => n + 2);
  return [
    ...columns.map((column) => `1 / ${column}`),
    ...between.map((row) => `${row} / ${columns.at(-1)}`),
    ...columns.map((column) => `${rows} / ${column}`).reverse(),
    ...between.map((row) => `${row} / 1`).reverse(),
  ];
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type Props = {
  tokens: readonly Token[];
  own?: OwnTouch;
  answer?: Token;
  onTouch(token: Token, at: number): void;
};

export function Tokens({ tokens, own, answer, onTouch }: Props) {
  function onKey(event: KeyboardEvent, index: number) {
    const step = STEPS[event.key];
    if (step) {
      const buttons = (event.currentTarget as HTMLElement).parentElement!.children;
      (buttons[(index + step + tokens.length) % tokens.length] as HTMLElement).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onTouch(tokens[index]!, event.timeStamp);
    } else return;
    event.preventDefault();
  }

  return (
    <div class="tokens" role="group" aria-label={t("invisible.tokens")}>
      {tokens.map((token, index) => {
        const wrong = own?.token === token && (answer ? token !== answer : own.right === false);
        const state = token === answer ? "answer" : wrong ? "wrong" : own?.token === token && "own";
        return (
          <button
            key={token}
            type="button"
            class="token"
            style={{ "--tall": TALL[index], "--wide": WIDE[index] }}
            data-state={state || undefined}
            data-key={KEYS[index]}
            aria-label={tokenName(token)}
            aria-keyshortcuts={KEYS[index]}
            onPointerDown={(event) => event.button === 0 && onTouch(token, event.timeStamp)}
            onKeyDown={(event) => onKey(event, index)}
            // Assistive technology clicks without a pointer going down first.
            onClick={(event) => event.detail === 0 && onTouch(token, event.timeStamp)}
          >
            <Art name={`invisible-tokens-${token}`} />
            {(state === "answer" || state === "wrong") && <Icon of={wrong ? X : Check} />}
          </button>
        );
      })}
    </div>
  );
}
