/** The report by pupil, in the order of a class list. */

import { ChevronDown } from "lucide";
import type { ComponentChildren } from "preact";
import { language, t } from "../browser/text.ts";
import type { PupilReport, Slip } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";
import { Meter } from "./Headline.tsx";

export function Pupils({ pupils, open }: { pupils: readonly PupilReport[]; open?: boolean }) {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return (
    <ol class="report-pupils" aria-label={t("report.by_pupil")}>
      {[...pupils].sort((a, b) => compare(a.pupil.name, b.pupil.name)).map((each) => (
        <li key={each.pupil.id}>
          <Pupil {...each} open={open} />
        </li>
      ))}
    </ol>
  );
}

function Pupil(props: PupilReport & { open?: boolean }) {
  const { pupil, met, got, missed, built, misspellings, accepted, open } = props;
  return (
    <details open={open}>
      <summary>
        <span class="name">
          <b>
            <bdi>{pupil.name}</bdi>
          </b>{" "}
          {pupil.left && <span class="soft">{t("history.left")}</span>}
        </span>
        <Meter met={met} got={got.length} missed={missed.length} />
        <Icon of={ChevronDown} />
      </summary>
      <dl>
        <Line name={t("report.missed")} items={counted(missed)} />
        <Line name={t("report.misspelt")} items={misspellings.map(slip)} />
        <Line name={t("report.got")} items={counted(got)} />
        <Line name={t("report.accepted")} items={accepted.map(slip)} />
        <Line name={t("report.built")} items={counted(built)} />
      </dl>
    </details>
  );
}

function Line({ name, items }: { name: string; items: ComponentChildren[] }) {
  if (items.length === 0) return null;
  return (
    <>
      <dt class="soft">{name}</dt>
      <dd>{items.map((item, n) => <span key={n}>{item}{n < items.length - 1 && ", "}</span>)}</dd>
    </>
  );
}

function counted(words: readonly string[]): ComponentChildren[] {
  const times = new Map<string, number>();
  for (const word of words) times.set(word, (times.get(word) ?? 0) + 1);
  return [...times].map(([word, n]) => [<bdi key={word}>{word}</bdi>, n > 1 && ` ×${n}`]);
}

function slip({ typed, answer }: Slip): ComponentChildren {
  return (
    <>
      <bdi class="report-typed close">{typed}</bdi> → <bdi>{answer}</bdi>
    </>
  );
}
