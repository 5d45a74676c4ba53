/** Tonight's stars, as phones and the TV draw them. */

import { Star } from "lucide";
import { t } from "../browser/text.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";

export type Starred = { seat: SeatView; total: number };

/** Everyone in the room, with the most stars first. */
export function starred(room: RoomView): Starred[] {
  const totalOf = (id: number) => room.stars.find(({ seat }) => seat === id)?.total ?? 0;
  return room.seats.map((seat) => ({ seat, total: totalOf(seat.id) }))
    .sort((a, b) => b.total - a.total);
}

export function StarCount({ count }: { count: number }) {
  return (
    <b class="stars-won" role="img" aria-label={t("tonight.stars", { count })}>
      <Icon of={Star} />
      {count}
    </b>
  );
}

/** Those that the game on the table has given to these seats, one by one. */
export function StarsWon({ room, seats }: { room: RoomView; seats: readonly number[] }) {
  const count = room.stars.find(({ seat }) => seats.includes(seat))?.latest ?? 0;
  return (
    <span class="stars-won">
      {Array.from({ length: count }, (_, n) => <Icon key={n} of={Star} />)}
    </span>
  );
}

export const starsTitle = (room: RoomView) => room.classroom ? "tonight.lesson" : "tonight";
