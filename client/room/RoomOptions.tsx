/** The host's hold on the room, whatever the game: teams, the filter, reactions and the lock. */

import { Shuffle } from "lucide";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { reported } from "../ui/Toast.tsx";
import { Toggle } from "../ui/Toggle.tsx";

const FEWEST_FOR_TEAMS = 4;
const FILTERS = ["off", "moderate", "strict"] as const;

export function RoomOptions({ session, room }: { session: Session; room: RoomView }) {
  if (!room.you.host) return null;
  const form = (count: number) => reported(session.ask({ type: "form_teams", count }));
  const counts = [2, 3, 4, 5, 6, 7, 8].filter((n) => n < room.seats.length || n === room.teams);
  const lock = session.latest("lock");
  return (
    <>
      {!room.table && (room.seats.length >= FEWEST_FOR_TEAMS || room.teams > 0) && (
        <div class="teams-choice">
          <Choice
            label={t("teams")}
            asList
            value={room.teams}
            options={[0, ...counts].map((count) => ({
              value: count,
              label: count ? t("team_count", { count }) : t("no_teams"),
            }))}
            onChange={form}
          />
          {room.teams > 0 && (
            <Button
              icon={Shuffle}
              onClick={() => form(room.teams)}
            >
              {t("shuffle")}
            </Button>
          )}
        </div>
      )}
      <Choice
        label={t("filter")}
        value={session.latest("filter")?.level ?? room.filter}
        options={FILTERS.map((level) => ({
          value: level,
          label: t(`filter.${level}`),
          hint: t(`filter.${level}.hint`),
        }))}
        onChange={room.classroom
          ? undefined
          : (level) => reported(session.ask({ type: "filter", level }))}
      />
      <Toggle
        label={t("reactions")}
        on={session.latest("allow_reactions")?.on ?? room.reactions}
        onChange={(on) => reported(session.ask({ type: "allow_reactions", on }))}
      />
      <Toggle
        label={t("lock")}
        hint={t("lock.hint")}
        on={(lock ?? room).locked}
        onChange={(locked) => reported(session.ask({ type: "lock", locked }))}
      />
    </>
  );
}
