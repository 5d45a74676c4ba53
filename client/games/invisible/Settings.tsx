/** Invisible's settings, each explained in a line. */

import { t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { Minutes } from "../../more/Minutes.tsx";
import { Choice } from "../../ui/Choice.tsx";
import type { SettingsProps } from "../contract.ts";
import { deckSize } from "./Ways.tsx";

export function Settings({ room, settings, change }: SettingsProps<Invisible.Settings>) {
  const bound = <K extends Exclude<keyof Invisible.Settings, "game" | "minutes" | "fill_minutes">>(
    key: K,
  ) => ({
    label: t(`invisible.setting.${key}`),
    value: settings[key],
    onChange: change && ((value: Invisible.Settings[K]) => change({ ...settings, [key]: value })),
  });
  const deck = deckSize(settings);

  return (
    <>
      <Minutes room={room} settings={settings} change={change} then={t("invisible.time_up")} />
      <Choice
        {...bound("characters")}
        options={(["wizard", "witch", "both"] as const).map((value) => ({
          value,
          label: t(`invisible.characters.${value}`),
          hint: t(`invisible.characters.${value === "both" ? "both" : "one"}.hint`),
        }))}
      />
      <Choice
        {...bound("cards")}
        options={[8, 16, null].map((value) => ({
          value,
          label: value ? t("invisible.cards", { count: value }) : t("invisible.cards.all"),
          hint: settings.variant === "burning"
            ? t("invisible.cards.dealt", {
              count: Math.floor(((value ?? deck) - 1) / Math.max(1, room.seats.length)),
            })
            : t("invisible.cards.hint", { cards: value ?? deck, count: (value ?? deck) / 8 }),
        }))}
      />
      <Choice
        {...bound("draw_by_hand")}
        options={([[false, "table"], [true, "hand"]] as const).map(([value, name]) => ({
          value,
          label: t(`invisible.draw.${name}`),
          hint: t(`invisible.draw.${name}.hint`),
        }))}
      />
      <Choice
        {...bound("seconds")}
        options={[10, 20, 60, null].map((value) => ({
          value,
          label: value ? t("invisible.seconds", { seconds: value }) : t("no_limit"),
          hint: settings.variant === "everyone"
            ? t("invisible.limit.everyone.hint")
            : t(value ? "invisible.limit.hint" : "invisible.no_limit.hint"),
        }))}
      />
    </>
  );
}
