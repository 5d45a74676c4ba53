/** What kind of game the seats in a lobby will make. It follows the server's rule for starting one. */

import type { Imagine, RoomView, SeatView } from "../../protocol.gen.ts";

export type Lineup = "only_bots" | "partners" | "rivals";

function sides(seats: readonly SeatView[]): number {
  return new Set(seats.map(({ id, team }) => team ?? `seat ${id}`)).size;
}

export function lineupOf(
  { seats, bots_see }: Pick<RoomView, "seats" | "bots_see">,
  { quiz, style }: Pick<Imagine.Settings, "quiz" | "style">,
): Lineup {
  if (style === "at_once") return "rivals";
  const canGuess = seats.filter(({ bot }) => bots_see || !bot);
  if (quiz || (seats.some(({ bot }) => bot) && sides(canGuess) < 2)) return "only_bots";
  return sides(seats) === 2 ? "partners" : "rivals";
}
