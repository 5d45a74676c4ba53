/** The 16 tokens on their shelves, and the pile. Nothing is marked until the race is over. */

import { Announced } from "../../../browser/Announced.tsx";
import { t } from "../../../browser/text.ts";
import type { Invisible } from "../../../protocol.gen.ts";
import { Fitted, Sign } from "../../../tv/props.tsx";
import { Art } from "../../../ui/Art.tsx";
import { type Token, tokenName } from "../things.ts";

export function Cabinet({ view }: { view: Invisible.View }) {
  const { middle, round } = view;
  const taken = middle.type === "taken" ? middle : null;
  return (
    <>
      <div class="study-cabinet">
        {taken
          ? (
            <Sign key="answer" look="gold">
              <Announced>
                <Fitted text={tokenName(taken.answer)} width={13} size={2.4} lines={1} />
              </Announced>
            </Sign>
          )
          : (
            <Sign key={round}>
              <Fitted
                text={t("invisible.tv.round", { number: round })}
                width={13}
                size={1.7}
                lines={1}
              />
            </Sign>
          )}
        <div class="study-shelves">
          {view.tokens.map((token) => <Shelved key={token} token={token} taken={taken} />)}
        </div>
      </div>
      <p class="study-left">
        <Art class="card" name="invisible-back" />
        <Fitted text={toCome(view)} width={13.5} size={1.6} />
      </p>
    </>
  );
}

function Shelved({ token, taken }: { token: Token; taken: Invisible.Taken | null }) {
  const right = token === taken?.answer;
  const count = right ? 0 : taken?.touches.filter((touch) => touch.token === token).length ?? 0;
  return (
    <span data-state={right ? "answer" : count > 0 ? "wrong" : undefined}>
      <Art name={`invisible-tokens-${token}`} />
      {count > 0 && (
        <b
          role="img"
          aria-label={`${tokenName(token)}: ${t("invisible.tv.wrong_taps", { count })}`}
        >
          ×{count}
        </b>
      )}
    </span>
  );
}

function toCome({ variant, hands, pile, play_off }: Invisible.View): string {
  if (play_off) return t("invisible.tv.play_off");
  const burning = variant === "burning";
  const count = burning ? Math.min(...Object.values(hands).map(Number)) : pile;
  // The last card has gone by the time of its verdict.
  if (count === 0) return t("invisible.cards_left", { count: 1 });
  return t(burning ? "invisible.tv.fewest" : "invisible.cards_left", { count });
}
