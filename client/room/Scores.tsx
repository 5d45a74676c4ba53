/** Each side's name and score, in play and on the end screen. */

import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import { screensOf } from "../games/screens.ts";
import type { RoomView, Standing } from "../protocol.gen.ts";
import { HeadStart } from "../ui/HeadStart.tsx";
import { namesOf, seatsOf } from "../ui/seats.ts";
import { SideFace, sideName } from "../ui/Side.tsx";
import { ranking } from "./ranking.ts";

type Props = {
  room: RoomView;
  standings: readonly Standing[];
  beside(side: Standing): ComponentChildren;
};

const TABLEFUL = 8;

export function Scores({ room, standings, beside }: Props) {
  // Seat order tells whose turn is next, but in a crowd the leaders are what people look for.
  const crowd = standings.length > TABLEFUL;
  const sides = crowd ? ranking(room.table!.scores) : standings;
  return (
    <ul
      class="scores"
      aria-label={t("scores")}
      tabIndex={crowd ? 0 : undefined}
      data-size={crowd ? "crowd" : standings.length > 4 ? "full" : "few"}
    >
      {sides.map((side) => (
        <Score key={side.team ?? -side.seats[0]!} room={room} side={side}>{beside(side)}</Score>
      ))}
    </ul>
  );
}

function Score(props: { room: RoomView; side: Standing; children: ComponentChildren }) {
  const { room, side } = props;
  const seats = seatsOf(room, side.seats);
  const name = sideName(room, side);
  const yours = side.seats.some((seat) => room.you.seats.includes(seat));
  const away = seats.every((seat) => !seat.present);
  const headStart = screensOf(room.settings.game).headStarts && side.team === null && seats[0];
  return (
    <li
      class={[yours && "yours", away && "away", !side.contends && "idle"].filter(Boolean).join(" ")}
      data-seats={side.seats.join(" ")}
    >
      <SideFace room={room} side={side} />
      <bdi title={name}>{name}</bdi> <b key={side.score}>{side.score}</b>{" "}
      {away && <small class="away-tag">{t("tag.away")}</small>}
      {headStart && <HeadStart millis={headStart.head_start} />}
      {side.team !== null && <small class="members">{namesOf(room, side.seats)}</small>}
      {props.children}
    </li>
  );
}
