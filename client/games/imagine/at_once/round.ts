/** Which round it is, in words. */

import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";

export function roundText({ lap: number, laps: count }: ImagineAtOnce.View): string {
  return count === null
    ? t("imagine.at_once.round.open", { number })
    : t("imagine.at_once.round", { number, count });
}
