/** The settings that only All at once has. */

import { t } from "../../../browser/text.ts";
import type { Imagine } from "../../../protocol.gen.ts";
import { Choice } from "../../../ui/Choice.tsx";
import type { SettingsProps } from "../../contract.ts";

/** The server leaves these out while they are at their defaults. */
export function Pace({ settings, change }: SettingsProps<Imagine.Settings>) {
  const { rounds = 2, build_seconds = 75, hints = true } = settings;
  return (
    <>
      {!(settings.fill_minutes && settings.minutes) && (
        <Choice
          label={t("imagine.setting.rounds")}
          value={rounds}
          options={[1, 2, 3, 5].map((count) => ({
            value: count,
            label: t("imagine.at_once.rounds", { count }),
            hint: t("imagine.at_once.rounds.hint"),
          }))}
          onChange={change && ((rounds: number) => change({ ...settings, rounds }))}
        />
      )}
      <Choice
        label={t("imagine.setting.build_seconds")}
        value={build_seconds}
        options={[45, 75, 120, 180].map((count) => ({
          value: count,
          label: t("imagine.at_once.seconds", { count }),
          hint: t("imagine.at_once.seconds.hint"),
        }))}
        onChange={change && ((build_seconds: number) => change({ ...settings, build_seconds }))}
      />
      <Choice
        label={t("imagine.setting.hints")}
        value={hints}
        options={(["hints", "no_hints"] as const).map((name) => ({
          value: name === "hints",
          label: t(`imagine.at_once.${name}`),
          hint: t(`imagine.at_once.${name}.hint`),
        }))}
        onChange={change && ((hints: boolean) => change({ ...settings, hints }))}
      />
    </>
  );
}
