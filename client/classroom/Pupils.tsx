/** Who is here, what each is doing, and their score. A tap opens what can be done to one. */

import { ChevronDown, MicOff } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { Console, RoomView, TableView } from "../protocol.gen.ts";
import { SeatSheet } from "../room/SeatSheet.tsx";
import { termsOf } from "../room/Terms.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Icon } from "../ui/Icon.tsx";
import { doing, WORRYING } from "./doing.ts";

type Props = { session: Session; room: RoomView; table: TableView; seen: Console };

const BESIDE_THE_DESKS = "(min-width: 56em)";

export function Pupils({ session, room, table, seen }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const now = useGameTime(session, table.paused === null);
  // By name, so that nobody moves under the teacher's finger.
  const pupils = [...room.seats].sort((a, b) => a.name.localeCompare(b.name))
    .map((seat) => ({ seat, state: doing(seat, seen, now) }));
  const scoreOf = (id: number) => table.scores.standings.find((s) => s.seats.includes(id))?.score;
  // On a phone the list would push the pictures out of sight.
  const [open] = useState(() => !seen.may_add_time || matchMedia(BESIDE_THE_DESKS).matches);
  const { minutes } = termsOf(room, room.settings);
  const opened = room.seats.find(({ id }) => id === chosen);
  return (
    <>
      <details class="panel pupils" open={open}>
        <summary>
          <h2>
            {t("console.here", {
              here: room.seats.filter(({ present }) => present).length,
              all: room.seats.length,
            })}
          </h2>
          {minutes && (
            <small class="doing">
              {t("console.minutes", { gone: Math.floor(now / 60_000), all: minutes })}
            </small>
          )}
          {WORRYING.map((worry) => {
            const count = pupils.filter(({ state }) => state === worry).length;
            return count > 0 && (
              <span key={worry} class="doing" data-doing={worry}>
                {t(`console.doing.${worry}`)} {count}
              </span>
            );
          })}
          <Icon of={ChevronDown} />
        </summary>
        <ul aria-label={t("scores")}>
          {pupils.map(({ seat, state }) => (
            <li key={seat.id}>
              <button
                type="button"
                class={seat.present ? undefined : "away"}
                onClick={() => choose(seat.id)}
              >
                <Avatar seat={seat} />
                <bdi title={seat.name}>{seat.name}</bdi> <b>{scoreOf(seat.id) ?? 0}</b>{" "}
                <small class="doing" data-doing={state}>
                  {seen.muted.includes(seat.id) && (
                    <span role="img" aria-label={t("console.muted")}>
                      <Icon of={MicOff} />
                    </span>
                  )}
                  {t(`console.doing.${state}`)}
                </small>
              </button>
            </li>
          ))}
        </ul>
      </details>
      {opened && (
        <SeatSheet
          session={session}
          room={room}
          seat={opened}
          close={() => choose(null)}
        />
      )}
    </>
  );
}

/** Going quiet sends nothing, so it shows only if the clock is read again. */
function useGameTime(session: Session, running: boolean): number {
  const [now, setNow] = useState(() => session.gameTime());
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setNow(session.gameTime()), 1000);
    return () => clearInterval(ticking);
  }, [running]);
  return now;
}
