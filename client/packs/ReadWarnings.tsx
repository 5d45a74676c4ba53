/** What the reader was unsure of: its warnings and real doubts, with its other choices folded away. */

import { Info } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { MessageKey, Reading } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";
import { blanks } from "./wording.ts";

type Props = {
  reading: Pick<Reading, "warnings" | "questions">;
  onAnswer(question: string, option: string): void;
  /** Shown above the questions. */
  children: ComponentChildren;
};

export function ReadWarnings({ reading: { warnings, questions }, onAnswer, children }: Props) {
  const doubts = questions.filter(({ sure }) => !sure);
  const others = questions.filter(({ sure }) => sure);
  return (
    <>
      {warnings.map(({ code, values }) => (
        <p key={code} class="pack-warning hint">
          <Icon of={Info} />
          {t(`packs.warning.${code}` as MessageKey, blanks(values))}
        </p>
      ))}
      {doubts.length > 0 && (
        <section key="doubts" class="pack-questions">
          <h3>{t("packs.questions")}</h3>
          {children}
          <Questions questions={doubts} onAnswer={onAnswer} />
        </section>
      )}
      {others.length > 0 && (
        <details key="others" class="pack-other-ways">
          <summary>{t("packs.other_ways")}</summary>
          <div class="pack-questions">
            {doubts.length === 0 && children}
            <Questions questions={others} onAnswer={onAnswer} />
          </div>
        </details>
      )}
    </>
  );
}

function Questions({ questions, onAnswer }: Pick<Reading, "questions"> & Pick<Props, "onAnswer">) {
  const group = useId();
  return (
    <>
      {questions.map(({ code, values, chosen, options }) => (
        <fieldset key={code} class="choice">
          <legend>{t(`packs.question.${code}` as MessageKey, blanks(values))}</legend>
          <div class="options">
            {options.map(({ id, sample }) => (
              <label key={id}>
                <input
                  type="radio"
                  name={group + code}
                  checked={id === chosen}
                  onChange={() => onAnswer(code, id)}
                />
                <span dir="auto">{sample || t(`packs.option.${id}` as MessageKey)}</span>
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      <p class="hint">{t("packs.questions.hint")}</p>
    </>
  );
}
