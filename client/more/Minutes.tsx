/** How long to play, in any game. A teacher is asked in the lobby itself. */

import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Choice } from "../ui/Choice.tsx";

type Props<Settings> = {
  room: RoomView;
  settings: Settings;
  change?(settings: Settings): void;
  /** Says where this game stops, once the time is up. */
  then: string;
};

export function Minutes<Settings extends { minutes?: number | null }>(props: Props<Settings>) {
  const { room, settings, change } = props;
  if (room.classroom) return null;
  return (
    <Choice
      label={t("more.minutes")}
      value={settings.minutes ?? null}
      options={[2, 5, 10, 20, null].map((count) => ({
        value: count,
        label: t(count ? "minutes" : "more.to_the_end", { count: count ?? 0 }),
        hint: count ? `${props.then} ${t("more.minutes.hint")}` : t("more.to_the_end.hint"),
      }))}
      onChange={change &&
        ((minutes: number | null) => change({ ...settings, minutes, fill_minutes: undefined }))}
    />
  );
}
