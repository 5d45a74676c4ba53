/** The blocks of the first three places. Those who are level share one. */

import { t } from "../browser/text.ts";
import { StarsWon } from "../ending/Stars.tsx";
import type { RoomView } from "../protocol.gen.ts";
import type { Placed } from "../room/ranking.ts";
import { Art } from "../ui/Art.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { seatsOf } from "../ui/seats.ts";
import { SideFace, sideName } from "../ui/Side.tsx";
import { Plate } from "./Cast.tsx";
import { Burst } from "./props.tsx";

const MOST_NAMED = 4;
const MOST_FACES = 12;
const MOST_MEMBERS = 24;

const CONFETTI = Array.from({ length: 36 }, (_, n) => ({
  left: `${n * n * 0.618 % 1 * 25}rem`,
  top: `${n * 0.755 % 1 * 13}rem`,
  transform: `rotate(${n * 67}deg)`,
  animationDelay: `${n % 9 / 10}s`,
}));

type Props = { room: RoomView; steps: Placed[][]; shown(place: number): boolean };

export function Podium({ room, steps, shown }: Props) {
  return (
    <div class="tv-podium" aria-hidden="true" data-steps={steps.length}>
      {shown(1) && (
        <div class="tv-confetti">{CONFETTI.map((style, n) => <i key={n} style={style} />)}</div>
      )}
      {steps.map((sides) => {
        const { place, score } = sides[0]!;
        return (
          <div key={place} class="tv-step" data-place={place}>
            {shown(place)
              ? <Standing room={room} sides={sides} blocks={steps.length} />
              : <b class="tv-who">?</b>}
            <div class="tv-block">
              <b>{place}</b>
              {shown(place) && (
                <>
                  <p>{t("points", { count: score })}</p>
                  <StarsWon room={room} seats={sides.flatMap((side) => side.seats)} />
                </>
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}

/** The largest faces that fit under a team's name, on one of so many blocks. Sizes are in rem. */
function memberSize(count: number, blocks: number): number {
  const [width, height, largest] = [blocks > 2 ? 8.3 : 12.6, 4.4, 3.4];
  const sizes = [1, 2, 3].map((rows) => Math.min(height / rows, width / Math.ceil(count / rows)));
  return Math.min(largest, Math.max(...sizes));
}

function Standing({ room, sides, blocks }: { room: RoomView; sides: Placed[]; blocks: number }) {
  const { won, team, seats } = sides[0]!;
  const size = ["one", "two"][sides.length - 1] ?? "many";
  const count = sides.flatMap((side) => side.seats).length;
  const members = team !== null && size === "one" ? seats.slice(0, MOST_MEMBERS) : [];
  return (
    <div class="tv-standing" data-size={members.length > 0 ? "team" : size}>
      {won && <Art class="tv-winners-crown" name="brand-crown" />}
      <div class="tv-medallists">
        {sides.slice(0, MOST_FACES).map((side) => (
          <SideFace key={side.seats[0]} room={room} side={side} />
        ))}
      </div>
      {sides.length > MOST_NAMED
        ? <Plate name={t("player_count", { count })} />
        : sides.map((side) => (
          <p key={side.seats[0]}>
            <Plate name={sideName(room, side)} />
          </p>
        ))}
      {members.length > 0 && (
        <div class="tv-members" style={{ "--avatar": `${memberSize(members.length, blocks)}rem` }}>
          {seatsOf(room, members).map((seat) => <Avatar key={seat.id} seat={seat} />)}
        </div>
      )}
      {won && <Burst />}
    </div>
  );
}
