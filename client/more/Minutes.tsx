/** How long to play, in any game. */

import { t } from "../browser/text.ts";
import { Choice } from "../ui/Choice.tsx";

type Props<Settings> = {
  settings: Settings;
  change?(settings: Settings): void;
  /** Says where this game stops, once the time is up. */
  then: string;
};

export function Minutes<Settings extends { minutes?: number | null }>(props: Props<Settings>) {
  const { settings, change } = props;
  return (
    <Choice
      label={t("more.minutes")}
      value={settings.minutes ?? null}
      options={[2, 5, 10, 20, null].map((count) => ({
        value: count,
        label: t(count ? "minutes" : "more.to_the_end", { count: count ?? 0 }),
        hint: count ? `${props.then} ${t("more.minutes.hint")}` : t("more.to_the_end.hint"),
      }))}
      onChange={change && ((minutes: number | null) => change({ ...settings, minutes }))}
    />
  );
}
