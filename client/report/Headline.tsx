/** The report's three figures, and the bar that every word and pupil has. */

import { formatted, t } from "../browser/text.ts";
import type { Report } from "../protocol.gen.ts";

type Tally = { met: number; got: number; missed: number };

function total({ words }: Report): Tally {
  const sum = (figure: keyof Tally) => words.reduce((sum, word) => sum + word[figure], 0);
  return { met: sum("met"), got: sum("got"), missed: sum("missed") };
}

export function Headline({ report }: { report: Report }) {
  const { got, missed } = total(report);
  const words = report.words.filter((word) => !word.passed_on).length;
  const pupils = report.pupils.length;
  return (
    <ul class="report-headline">
      {got + missed > 0 && (
        <li>
          <b>{formatted(got / (got + missed), { style: "percent" })}</b> {t("report.right")}
        </li>
      )}
      <li>
        <b>{words}</b> {t("report.words", { count: words })}
      </li>
      <li>
        <b>{pupils}</b> {t("report.pupils", { count: pupils })}
      </li>
    </ul>
  );
}

export function Legend({ report }: { report: Report }) {
  const { met, got, missed } = total(report);
  const anyClose = report.words.some(({ wrong }) => wrong.some(({ close }) => close));
  const repeats = report.pupils.map(({ got, missed }) => [...got, ...missed])
    .some((words) => new Set(words).size < words.length);
  return (
    <p class="report-legend" aria-hidden="true">
      <span class="got">{t("report.got")}</span>
      <span class="missed">{t("report.missed")}</span>
      {got + missed < met && <span>{t("report.cut_short")}</span>}
      {anyClose && <span class="close">{t("report.close")}</span>}
      {repeats && <small>{t("report.repeats")}</small>}
    </p>
  );
}

export function Meter({ met, got, missed }: Tally) {
  if (met === 0) return <span class="report-meter soft">{t("report.not_met")}</span>;
  return (
    <span class="report-meter">
      <span class="track" aria-hidden="true">
        <i class="got" style={{ flexGrow: got }} />
        <i style={{ flexGrow: met - got - missed }} />
        <i class="missed" style={{ flexGrow: missed }} />
      </span>
      <b>{t("report.share", { got, met })}</b>
      <span class="unseen">{`. ${t("report.missed")}: ${missed}.`}</span>
    </span>
  );
}
