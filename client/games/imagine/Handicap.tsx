/** Marks a young player, who picks freely from their card. */

import { t } from "../../browser/text.ts";
import { Toggle } from "../../ui/Toggle.tsx";
import type { HandicapProps } from "../contract.ts";

export function Handicap({ seat, send }: HandicapProps) {
  return (
    <Toggle
      label={t("young")}
      hint={t("young.hint")}
      on={seat.young}
      onChange={(young) => send({ type: "mark", seat: seat.id, young })}
    />
  );
}
