/** The report as it is printed. While it is open, the browser's own Print gives this too. */

import { render } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Report } from "../protocol.gen.ts";
import { Headline, Legend } from "./Headline.tsx";
import { Pupils } from "./Pupils.tsx";
import { dayOf, lastCovered } from "./scopes.ts";
import { Words } from "./Words.tsx";

/** A dialog prints only what fits the screen, so the paper lies beside the page. */
export function usePaper(report: Report, title: string): void {
  useEffect(() => {
    const paper = Object.assign(document.createElement("div"), { className: "report-paper" });
    render(<Paper report={report} title={title} />, paper);
    paper.querySelector(".report-aside")?.setAttribute("open", "");
    document.body.append(paper);
    document.documentElement.classList.add("prints-report");
    return () => {
      document.documentElement.classList.remove("prints-report");
      render(null, paper);
      paper.remove();
    };
  }, [report, title]);
}

function Paper({ report, title }: { report: Report; title: string }) {
  const last = lastCovered(report);
  return (
    <div class="report-page">
      <header>
        <h1>{t("report")}</h1>
        <p>{[title, last && dayOf(last)].filter(Boolean).join(" · ")}</p>
      </header>
      <Headline report={report} />
      <header>
        <h2>{t("report.by_word")}</h2>
        <Legend report={report} />
      </header>
      <Words words={report.words} />
      <header class="new-page">
        <h2>{t("report.by_pupil")}</h2>
        <Legend report={report} />
      </header>
      <Pupils pupils={report.pupils} open />
    </div>
  );
}
