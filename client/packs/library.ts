/** Asks the server about this browser's packs. */

import { serverUrl } from "../browser/address.ts";
import { formatted, refusalText, t } from "../browser/text.ts";
import { secret } from "../net/identity.ts";
import type { PackLabel, ReadWarning } from "../protocol.gen.ts";

export type PackLibrary = { own: PackLabel[]; offered: PackLabel[] };

const PATIENCE_MS = 180_000;
export const MAX_MEGABYTES = 5;

/** Its message is for the host to read. */
export class Refused extends Error {
  constructor(code: string, readonly values: ReadWarning["values"] = {}) {
    super(refusalText(code, blanks(values)));
  }
}

/** `count` stays a number, since it picks the plural form. */
export function blanks(values: ReadWarning["values"]): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value = ""]) => [
      name,
      typeof value === "number" && name !== "count" ? formatted(value, {}) : value,
    ]),
  );
}

export function sizeText(count: number): string {
  return t("packs.size", { count }).replace(String(count), formatted(count, {}));
}

export async function request(method: string, path = "", body?: BodyInit): Promise<Response> {
  const response = await fetch(serverUrl(`packs${path}`), {
    method,
    body,
    headers: { Authorization: `Bearer ${secret.value}` },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy refuses in its own words.
  if (response?.status === 413) throw new Refused("pack_too_big", { limit: MAX_MEGABYTES });
  const refusal = await response?.json().catch(() => null);
  throw new Refused(refusal?.code ?? "unreachable", refusal?.values);
}

export function problemText(error: unknown): string {
  return error instanceof Refused ? error.message : refusalText("unreachable");
}
