/** Tonight's stars on the stage. */

import { t } from "../browser/text.ts";
import { StarCount, type Starred, starred, starsTitle } from "../ending/Stars.tsx";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { placed } from "./Cast.tsx";
import { topFew } from "./discretion.ts";

function onShow(room: RoomView): Starred[] {
  return topFew(room, starred(room).map((each) => ({ ...each, score: each.total })));
}

/** Pins each player's stars on them, where they stand in the `row` of so many `places`. */
export function StarBadges(props: { room: RoomView; row: SeatView[]; places: number }) {
  const { room, row, places } = props;
  if (room.game_number < room.evening_from) return null;
  return (
    <ul class="tv-troupe tv-badges" aria-label={t(starsTitle(room))}>
      {onShow(room).map(({ seat, total }) => (
        <li key={seat.id} style={placed(row.indexOf(seat), places)}>
          <span class="unseen">{seat.name}</span> <StarCount count={total} />
        </li>
      ))}
    </ul>
  );
}

export function anyStars(room: RoomView): boolean {
  return room.game_number >= room.evening_from && onShow(room).some(({ total }) => total > 0);
}

/** Shows so many of those who have stars, and says how many more are level with the last. */
export function StarLeaders({ room, most }: { room: RoomView; most: number }) {
  const everyone = onShow(room);
  const shown = everyone.slice(0, most).filter(({ total }) => total > 0);
  const least = shown[shown.length - 1]?.total;
  const level = everyone.slice(shown.length).filter(({ total }) => total === least).length;
  if (!anyStars(room)) return null;
  return (
    <section class="tv-tonight">
      <h2>{t(starsTitle(room))}</h2>
      <ul aria-label={t(starsTitle(room))}>
        {everyone.map(({ seat, total }, rank) => (
          <li key={seat.id} class={rank < shown.length ? "tv-plate" : "unseen"}>
            <Avatar seat={seat} />
            <bdi title={seat.name}>{seat.name}</bdi> <StarCount count={total} />
          </li>
        ))}
      </ul>
      {level > 0 && <p>{t("tonight.level", { count: level })}</p>}
    </section>
  );
}
