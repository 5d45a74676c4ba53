/** What each pupil is doing, as far as the teacher's desks tell. */

import type { Console, SeatView } from "../protocol.gen.ts";

export type Doing =
  | "away"
  | "elsewhere"
  | "stuck"
  | "idle"
  | "choosing"
  | "building"
  | "showing"
  | "guessing"
  | "done"
  | "here";

/** A teacher may want to go over to these. */
export const WORRYING: readonly Doing[] = ["stuck", "idle", "elsewhere", "away"];

const QUIET_MS = 15_000;
const TRIES_UNTIL_STUCK = 3;

type Seen = Pick<Console, "desks" | "looking_away">;

export function doing(seat: Pick<SeatView, "id" | "present">, seen: Seen, now: number): Doing {
  const { id } = seat;
  if (!seat.present) return "away";
  if (seen.looking_away.includes(id)) return "elsewhere";
  const desk = seen.desks.find(({ guessers }) => guessers.includes(id)) ??
    seen.desks.find(({ maker }) => maker === id);
  if (!desk || desk.stage === "over") return "here";
  const quiet = desk.since !== null && now - desk.since > QUIET_MS;
  if (desk.stage === "built" || desk.solvers.includes(id)) return "done";
  if (desk.stage === "choosing") return quiet ? "idle" : "choosing";
  if (desk.stage === "building") return !quiet ? "building" : desk.picture[0] ? "idle" : "stuck";
  if (!desk.guessers.includes(id)) return "showing";
  const tries = desk.said.filter(({ seat }) => seat === id).length;
  if (desk.passed.includes(id) || tries >= TRIES_UNTIL_STUCK) return "stuck";
  return quiet && tries === 0 ? "idle" : "guessing";
}
