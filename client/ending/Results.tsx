/** The end of a game: the podium, how everyone did, and another go. */

import { RotateCcw } from "lucide";
import { useEffect } from "preact/hooks";
import { onTv } from "../browser/address.ts";
import { play } from "../browser/sound.ts";
import { listed, t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { AnyPlayScreens } from "../games/fetching.tsx";
import type { RoomView, TableView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { isYou } from "../ui/seats.ts";
import { sideName } from "../ui/Side.tsx";
import { reported } from "../ui/Toast.tsx";
import { AlbumOnShow } from "../room/AlbumDoors.tsx";
import { Bar } from "../room/Bar.tsx";
import { HostOnly } from "../room/HostOnly.tsx";
import { Podium } from "./Podium.tsx";
import { type Placed, ranking } from "../room/ranking.ts";
import { Records } from "../room/Records.tsx";
import { Scores } from "../room/Scores.tsx";

const MOST_NAMED = 4;
const CONFETTI = Array.from({ length: 40 }, () => ({
  "--x": Math.random(),
  "--late": Math.random(),
  "--slow": Math.random(),
}));

type Props = { session: Session; room: RoomView; table: TableView; screens: AnyPlayScreens };

export function Results(props: Props) {
  const { session, room, table } = props;
  const { game_number } = room;
  const { Summary, Recap } = props.screens;
  const ranked = ranking(table.scores);
  const anyoneScored = ranked.some(({ score }) => score !== 0);
  useEffect(() => play(anyoneScored ? "fanfare" : "again"), []);

  return (
    <div class="results">
      <Bar session={session} room={room}>
        <h1>
          <span role="alert">
            {anyoneScored ? verdict(room, ranked, table.scores.together) : t("nobody_scored")}
          </span>
        </h1>
      </Bar>
      <main tabIndex={0}>
        {anyoneScored && <Podium room={room} ranked={ranked} />}
        <Scores
          room={room}
          standings={ranked}
          beside={(side) => Summary && <Summary view={table.game} seats={side.seats} />}
        />
        {Recap && <Recap session={session} room={room} view={table.game} />}
        <AlbumOnShow session={session} room={room} />
        {!onTv.value && <Records session={session} room={room} />}
      </main>
      <HostOnly room={room}>
        <Button
          look="main"
          icon={RotateCcw}
          onClick={() => reported(session.ask({ type: "start", game_number }))}
        >
          {t("play_again")}
        </Button>
        <Button onClick={() => reported(session.ask({ type: "to_lobby", game_number }))}>
          {t("to_lobby")}
        </Button>
      </HostOnly>
      <div class="confetti" aria-hidden="true">
        {anyoneScored && CONFETTI.map((style, n) => <i key={n} style={style} />)}
      </div>
    </div>
  );
}

function verdict(room: RoomView, ranked: Placed[], together: boolean): string {
  if (together) return t("scored_together", { count: ranked[0]?.score ?? 0 });
  const winners = ranked.filter(({ won }) => won);
  const [winner] = winners;
  if (!winner || ranked.length === 1) return t("well_played");
  if (winners.length > MOST_NAMED) return t("many_win", { count: winners.length });
  const names = listed(winners.map((side) => sideName(room, side)));
  if (winners.length > 1) return t("share_the_win", { names });
  if (winner.team !== null) return t("team_wins", { name: names });
  return isYou(room, winner.seats) ? t("you_win") : t("wins", { name: names });
}
