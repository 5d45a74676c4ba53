/** Words for a pack's size, and for what went wrong with it. */

import { formatted, refusalText, t } from "../browser/text.ts";
import { refusalOf } from "../net/http.ts";
import type { ReadWarning } from "../protocol.gen.ts";

export const MAX_MEGABYTES = 5;
const TOO_LARGE = 413;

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

export function problemText(error: unknown): string {
  const { code, values, status } = refusalOf(error);
  // A proxy may be the one to say so, without a code.
  if (status === TOO_LARGE) return refusalText("pack_too_big", { limit: MAX_MEGABYTES });
  return refusalText(code, blanks(values));
}
