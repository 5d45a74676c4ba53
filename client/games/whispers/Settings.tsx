/** The settings of Whispers, each explained in a line. */

import { t } from "../../browser/text.ts";
import { Deck } from "../../packs/Deck.tsx";
import type { Whispers } from "../../protocol.gen.ts";
import { Minutes } from "../../more/Minutes.tsx";
import { Selection } from "../../more/Selection.tsx";
import { Choice } from "../../ui/Choice.tsx";
import type { SettingsProps } from "../contract.ts";

function times(...choices: number[]) {
  return choices.map((seconds) => (
    { value: seconds, label: t("seconds", { seconds }), hint: t("whispers.seconds.hint") }
  ));
}

export function Settings({ session, room, settings, change }: SettingsProps<Whispers.Settings>) {
  const bound = <
    K extends Exclude<keyof Whispers.Settings, "game" | "minutes" | "clues" | "difficulty">,
  >(key: K) => ({
    label: t(`whispers.setting.${key}`),
    value: settings[key],
    onChange: change && ((value: Whispers.Settings[K]) => change({ ...settings, [key]: value })),
  });
  return (
    <>
      <Minutes room={room} settings={settings} change={change} then={t("whispers.time_up")} />
      <Deck session={session} room={room} />
      <Selection {...{ session, room, settings, change }} />
      <Choice {...bound("build_seconds")} options={times(45, 75, 120, 240)} />
      <Choice {...bound("name_seconds")} options={times(20, 30, 45, 90)} />
      <Choice
        {...bound("pace")}
        options={(["auto", "host"] as const).map((value) => (
          { value, label: t(`whispers.pace.${value}`), hint: t(`whispers.pace.${value}.hint`) }
        ))}
      />
      <Choice
        {...bound("cards")}
        options={(["box", "resizable", "free"] as const).map((value) => (
          { value, label: t(`whispers.cards.${value}`), hint: t(`whispers.cards.${value}.hint`) }
        ))}
      />
    </>
  );
}
