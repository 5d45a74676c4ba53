/** Each side's name and score, in play and on the end screen. */

import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import type { RoomView, Standing } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { namesOf, seatsOf } from "../ui/seats.ts";

type Props = {
  room: RoomView;
  standings: readonly Standing[];
  beside(side: Standing): ComponentChildren;
};

export function Scores({ room, standings, beside }: Props) {
  return (
    <ul class="scores" aria-label={t("scores")} data-crowded={standings.length > 4 || undefined}>
      {standings.map((side) => {
        const seats = seatsOf(room, side.seats);
        const yours = side.seats.some((seat) =>
          room.you.seats.includes(seat)
        );
        const away = seats.every((seat) =>
          !seat.present
        );
        return seats[0] && (
          <li
            key={seats[0].id}
            class={[yours && "yours", away && "away"].filter(Boolean).join(" ")}
            data-seats={side.seats.join(" ")}
          >
            <Avatar seat={seats[0]} />
            <bdi>{namesOf(room, side.seats)}</bdi> <b key={side.score}>{side.score}</b>{" "}
            {away && <small class="away-tag">{t("tag.away")}</small>}
            {beside(side)}
          </li>
        );
      })}
    </ul>
  );
}
