/** Finds seats in a view, and names them. */

import { listed } from "../browser/text.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";

/** Also finds those who have left during this game, whose names its story still needs. */
export function seatsOf(room: RoomView, ids: readonly number[]): SeatView[] {
  const known = [...room.seats, ...room.table?.departed ?? []];
  return ids.flatMap((id) => known.filter((seat) => seat.id === id));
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

/** A stand-in runs the game, but has no say over what the room keeps. */
export function ownsRoom({ you }: RoomView): boolean {
  return you.owner;
}

/** What a class has played is not for those who only watch. */
export function mayReadRecords({ classroom, you }: RoomView): boolean {
  return !classroom || you.owner || you.seats.length > 0;
}

/** Whether a stand-in may only resume the game, which the room's own host has paused. */
export function isHeldForHost({ table }: RoomView): boolean {
  return table !== null && table.put_by && table.paused !== null;
}

export function isRunning({ table }: RoomView): boolean {
  return table !== null && table.scores.winners === null;
}
