/** Lets a player take one of the enigmas on offer, or write their own. */

import { PenLine } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { refusalText, t } from "../../browser/text.ts";
import { Button } from "../../ui/Button.tsx";
import { useFocus } from "../../ui/focus.ts";
import { reported } from "../../ui/Toast.tsx";
import { drafted } from "./draft.ts";

/** A refusal's code, or null. */
type Answer = Promise<string | null>;

export type OwnWords = {
  /** Names the occasion, so that a draft comes back after a reload and not in a later round. */
  about: string;
  withClue?: boolean;
  write(answer: string, clue: string): Answer;
};

type Props = {
  offers: readonly { answer: string; clue: string; meaning?: string }[];
  /** The index of the one that is taken, if the picker still shows after that. */
  chosen?: number | null;
  choose(index: number): Answer;
  own?: OwnWords;
  /** Shown below, such as who is still choosing. */
  children?: ComponentChildren;
};

export function Picker({ offers, chosen, choose, own, children }: Props) {
  const id = useId();
  const heading = useFocus<HTMLHeadingElement>();
  const offered = offers.length > 0;
  return (
    <div class="picker">
      <h2 ref={heading} tabIndex={-1}>{t(offered ? "pictures.pick" : "pictures.invent")}</h2>
      {offered && (
        <div class="offers" role="group" aria-label={t("pictures.secrets")}>
          {offers.map(({ answer, clue, meaning }, index) => (
            <button
              key={index}
              type="button"
              class="slip"
              aria-label={answer}
              aria-describedby={`${id}${index} ${id}${index}-meaning`}
              aria-pressed={typeof chosen === "number" ? index === chosen : undefined}
              onClick={() => {
                play("tap");
                reported(choose(index));
              }}
            >
              <small id={id + index} aria-hidden="true" data-words={clue} />
              <bdi>{answer}</bdi>
              <small
                id={`${id}${index}-meaning`}
                class="gloss"
                dir="auto"
                aria-hidden="true"
                data-words={meaning}
              />
            </button>
          ))}
        </div>
      )}
      {own && <Writing {...own} instead={offered} />}
      {children}
    </div>
  );
}

function Writing({ about, withClue, write, instead }: OwnWords & { instead: boolean }) {
  const id = useId();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [answer, clue] = [drafted(about, "answer"), drafted(about, "clue")];
  async function submit(event: Event) {
    event.preventDefault();
    setRefusal(null);
    setRefusal(await write(answer.value, clue.value));
  }
  return (
    <form class="own-words" onSubmit={submit}>
      <div class="field">
        <label for={id}>{t(instead ? "pictures.own.instead" : "pictures.own.answer")}</label>
        <input id={id} {...answer} />
      </div>
      {withClue && (
        <div class="field">
          <label for={`${id}-clue`}>{t("pictures.own.clue")}</label>
          <input id={`${id}-clue`} {...clue} />
        </div>
      )}
      <Button icon={PenLine}>{t("pictures.own.take")}</Button>
      <p class="problem" role="alert">{refusal && refusalText(refusal)}</p>
    </form>
  );
}
