/** Finds seats in a view, and names them. */

import { listed } from "../browser/text.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";

/** Those who have left the room are passed over. */
export function seatsOf(room: RoomView, ids: readonly number[]): SeatView[] {
  return ids.flatMap((id) => room.seats.filter((seat) => seat.id === id));
}

export function namesOf(room: RoomView, ids: readonly number[]): string {
  return listed(seatsOf(room, ids).map((seat) => seat.name));
}

export function hostName(room: RoomView): string | undefined {
  return room.seats.find((seat) => seat.host)?.name;
}

/** Whether "you" would mean one of these seats. On a shared device it would mean nobody. */
export function isYou(room: RoomView, ids: readonly number[]): boolean {
  return room.you.seats.length === 1 && ids.includes(room.you.seats[0]!);
}
