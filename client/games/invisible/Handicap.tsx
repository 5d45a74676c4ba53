/** Gives a child a head start. */

import { t } from "../../browser/text.ts";
import { Choice } from "../../ui/Choice.tsx";
import { headStartText } from "../../ui/HeadStart.tsx";
import type { HandicapProps } from "../contract.ts";

export function Handicap({ seat, send }: HandicapProps) {
  return (
    <Choice
      label={t("head_start")}
      value={seat.head_start}
      options={[0, 500, 1000, 2000, 3000].map((value) => ({
        value,
        label: value ? headStartText(value) : t("head_start.none"),
        hint: t("head_start.hint"),
      }))}
      onChange={(millis) => send({ type: "head_start", seat: seat.id, millis })}
    />
  );
}
