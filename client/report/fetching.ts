/** Asks the server for the report, which only the room's owner may have. */

import { roomPath } from "../browser/address.ts";
import { language } from "../browser/text.ts";
import { callServer } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import type { Report } from "../protocol.gen.ts";

/** The address's query: `game=N`, `lesson=N`, or empty for the latest lesson. */
export type Scope = string;

function pathOf(code: string, file: string, scope: Scope): string {
  const query = new URLSearchParams(scope);
  query.set("language", language.value);
  return `${roomPath(code)}/${file}?${query}`;
}

export function fetchReport(code: string, scope: Scope, signal: AbortSignal): Promise<Report> {
  return callServer(pathOf(code, "report", scope), { secret: secret.value, signal });
}

export async function fetchReportFile(code: string, scope: Scope): Promise<File> {
  const csv = await callServer(pathOf(code, "report.csv", scope), {
    secret: secret.value,
    read: (response) => response.blob(),
  });
  const name = ["seethrough", code, "report", scope.replace("=", "-")].filter(Boolean).join("-");
  return new File([csv], `${name}.csv`, { type: csv.type });
}
