/** The end of a game: the podium, how everyone did, and another go. */

import { RotateCcw } from "lucide";
import { useEffect } from "preact/hooks";
import { onTv } from "../browser/address.ts";
import { play } from "../browser/sound.ts";
import { listed, t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import { screensOf } from "../games/screens.ts";
import type { RoomView, Scoreboard, Standing, TableView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { Button } from "../ui/Button.tsx";
import { isYou, namesOf, seatsOf } from "../ui/seats.ts";
import { SideFace, sideName } from "../ui/Side.tsx";
import { reported } from "../ui/Toast.tsx";
import { Bar } from "./Bar.tsx";
import { HostOnly } from "./HostOnly.tsx";
import { Records } from "./Records.tsx";
import { Scores } from "./Scores.tsx";

const MOST_NAMED = 4;
const CONFETTI = Array.from({ length: 40 }, () => ({
  "--x": Math.random(),
  "--late": Math.random(),
  "--slow": Math.random(),
}));

export function Results(props: { session: Session; room: RoomView; table: TableView }) {
  const { session, room, table } = props;
  const { game_number } = room;
  const { Summary, Recap } = screensOf(table.game.game);
  const ranked = [...table.scores.standings].sort((a, b) => b.score - a.score);
  const anyoneScored = ranked.some(({ score }) => score !== 0);
  useEffect(() => play(anyoneScored ? "fanfare" : "again"), []);

  return (
    <div class="results">
      <Bar session={session} room={room}>
        <h1>
          <span role="alert">
            {anyoneScored ? verdict(room, ranked, table.scores) : t("nobody_scored")}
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

function verdict(room: RoomView, ranked: Standing[], scores: Scoreboard): string {
  if (scores.together) return t("scored_together", { count: ranked[0]?.score ?? 0 });
  const winners = scores.winners ?? [];
  const sides = ranked.filter((side) => side.seats.some((seat) => winners.includes(seat)));
  if (ranked.length === 1 || seatsOf(room, winners).length === 0) return t("well_played");
  const names = sides.map((side) => sideName(room, side));
  if (sides.length > MOST_NAMED) return t("well_played");
  if (sides.length > 1) return t("share_the_win", { names: listed(names) });
  if (room.teams > 0) return t("team_wins", { name: names[0] ?? "" });
  return isYou(room, winners) ? t("you_win") : t("wins", { name: namesOf(room, winners) });
}

function Podium({ room, ranked }: { room: RoomView; ranked: Standing[] }) {
  return (
    <div class="podium" aria-hidden="true">
      {ranked.slice(0, 3).filter(({ score }) => score > 0 || score === ranked[0]!.score).map(
        (side) => {
          const place = 1 + ranked.filter((other) => other.score > side.score).length;
          const [seat] = seatsOf(room, side.seats);
          return seat && (
            <div key={seat.id} class={`place-${place}`}>
              {place === 1 && <Art class="crown" name="brand-crown" />}
              <SideFace room={room} side={side} />
              <bdi>{sideName(room, side)}</bdi>
              <div class="step">{place}</div>
            </div>
          );
        },
      )}
    </div>
  );
}
