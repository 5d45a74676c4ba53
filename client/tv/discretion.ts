/** What a classroom's projector leaves out: who was wrong, and who is not near the top. */

import type { RoomView } from "../protocol.gen.ts";
import type { Cue } from "./Cast.tsx";

type Room = Pick<RoomView, "classroom">;

const MOST_PLACED = 5;

/** How many out of so many may have a place or a score on show. */
export function mostPlaced(room: Room, count: number): number {
  return room.classroom ? Math.min(MOST_PLACED, Math.floor(count / 2)) : Infinity;
}

/**
 * Those of a ranking who may be on show. In a classroom they have all scored, and those who are
 * level are shown together or not at all.
 */
export function topFew<T extends { score: number; place?: number }>(room: Room, ranked: T[]): T[] {
  if (!room.classroom) return ranked;
  const most = mostPlaced(room, ranked.length);
  const next = ranked[most];
  return ranked.slice(0, most).filter(({ score, place }) =>
    score > 0 && (score !== next?.score || place !== next.place)
  );
}

/** In a classroom a character neither shows nor says that it was wrong, or is out. */
export function discreet(room: Room, cue: Cue | undefined): Cue | undefined {
  if (!room.classroom || !cue) return cue;
  return cue.mood && cue.mood !== "wrong" && cue.mood !== "out" ? cue : { holds: cue.holds };
}
