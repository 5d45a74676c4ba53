/** The report by word, the hardest first. */

import { Timer } from "lucide";
import { formatted, t } from "../browser/text.ts";
import type { WordReport } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";
import { Meter } from "./Headline.tsx";

export function Words({ words }: { words: readonly WordReport[] }) {
  const passedOn = words.filter((word) => word.passed_on);
  return (
    <>
      <List label={t("report.by_word")} words={words.filter((word) => !word.passed_on)} />
      {passedOn.length > 0 && (
        <details class="report-aside">
          <summary>{t("report.passed_on", { count: passedOn.length })}</summary>
          <List label={t("report.passed_on", { count: passedOn.length })} words={passedOn} />
        </details>
      )}
    </>
  );
}

function List({ label, words }: { label: string; words: readonly WordReport[] }) {
  return (
    <ol class="report-words" aria-label={label}>
      {words.map((word) => <Word key={word.answer} word={word} />)}
    </ol>
  );
}

function Word({ word }: { word: WordReport }) {
  const { answer, meaning, median_ms, wrong } = word;
  return (
    <li>
      <p class="word">
        <b>
          <bdi>{answer}</bdi>
        </b>{" "}
        {meaning && <bdi class="soft">{meaning}</bdi>}
      </p>
      <Meter {...word} />
      <p class="time soft" title={t("report.time")}>
        {median_ms !== null && (
          <>
            <Icon of={Timer} />
            <span class="unseen">{t("report.time")}</span>
            {formatted(median_ms / 1000, {
              style: "unit",
              unit: "second",
              maximumFractionDigits: 1,
            })}
          </>
        )}
      </p>
      {wrong.length > 0 && (
        <p class="wrong">
          <span class="soft">{t("report.wrong")}</span>{" "}
          {wrong.map(({ text, pupils, close }) => (
            <span key={text} class={close ? "report-typed close" : "report-typed"}>
              <bdi>{text}</bdi>
              {pupils > 1 && <b>{` ×${pupils}`}</b>}
            </span>
          ))}
        </p>
      )}
    </li>
  );
}
