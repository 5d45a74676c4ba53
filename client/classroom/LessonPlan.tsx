/** What a teacher settles in the lobby: the minutes, the words, the names and the projector. */

import { Presentation } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { roomUrl } from "../browser/address.ts";
import { listed, t } from "../browser/text.ts";
import { type AnySettings, gameName, GAMES, screensOf } from "../games/screens.ts";
import { Picker } from "../packs/Deck.tsx";
import type { Props } from "../room/Classroom.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Icon } from "../ui/Icon.tsx";
import { reported } from "../ui/Toast.tsx";
import { Toggle } from "../ui/Toggle.tsx";

const MINUTES = [5, 10, 15, 20, 30];

export function LessonPlan({ session, room }: Props) {
  const { settings } = session.latest("configure") ?? room;
  const { packs } = screensOf(settings.game);
  const games = listed(GAMES.filter((game) => screensOf(game).packs).map(gameName));
  return (
    <section class="panel lesson-plan" aria-label={t("lesson_plan")}>
      <Minutes session={session} settings={settings} />
      {!packs && <p class="hint">{t("lesson_plan.words.elsewhere", { games })}</p>}
      {packs && packs.playedWhen?.(settings) !== false && (
        <Picker session={session} room={room} label={t("lesson_plan.words")} />
      )}
      <Toggle
        label={t("lesson_plan.made_up")}
        hint={t("lesson_plan.made_up.hint")}
        on={session.latest("made_up_names")?.on ?? room.classroom!.made_up_names}
        onChange={(on) => reported(session.ask({ type: "made_up_names", on }))}
      />
    </section>
  );
}

/** It stands by the invitation, where no long list of packs can push it out of sight. */
export function Projector({ room }: Props) {
  return (
    <div class="panel projector">
      <a class="button plain" href={roomUrl(room.code, { tv: true }).href} target="_blank">
        <Icon of={Presentation} />
        {t("lesson_plan.projector")}
      </a>
      <p class="hint">{t("lesson_plan.projector.hint")}</p>
    </div>
  );
}

function Minutes({ session, settings }: Pick<Props, "session"> & { settings: AnySettings }) {
  const { fills } = screensOf(settings.game);
  const minutes = ("minutes" in settings && settings.minutes) || null;
  function set(minutes: number | null) {
    const filling = fills && { fill_minutes: minutes !== null };
    const timed = { ...settings, minutes, ...filling };
    reported(session.ask({ type: "configure", settings: timed }));
  }
  // Each game has settings of its own, but the lesson is as long whichever is played.
  const before = useRef(minutes);
  useEffect(() => {
    if (before.current !== null || minutes !== null) set(before.current ?? minutes);
  }, [settings.game]);
  useEffect(() => void (before.current = minutes), [minutes]);

  const hint = t(fills?.(settings) ? "lesson_plan.filled" : "lesson_plan.unfilled");
  const counts = [...new Set([...MINUTES, minutes ?? MINUTES[0]!])].sort((a, b) => a - b);
  return (
    <Choice
      label={t("lesson_plan.minutes")}
      value={minutes}
      options={[
        ...counts.map((count) => ({ value: count, label: t("minutes", { count }), hint })),
        { value: null, label: t("lesson_plan.no_limit"), hint: t("lesson_plan.no_limit.hint") },
      ]}
      onChange={set}
    />
  );
}
