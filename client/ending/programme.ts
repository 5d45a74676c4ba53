/** What a TV shows when, in milliseconds from the end of a game. */

import type { Scoreboard } from "../protocol.gen.ts";
import { podium, ranking } from "../room/ranking.ts";

export type Beat = { at: number; what: "opening" | 3 | 2 | "drum_roll" | "winner" | "awards" };

const LASTS = { opening: 1600, 3: 2200, 2: 2200, drum_roll: 2000, winner: 2200, awards: 0 };

export function programme(board: Pick<Scoreboard, "standings" | "winners" | "together">): Beat[] {
  const ranked = ranking(board);
  const places = podium(ranked).map((sides) => sides[0]!.place);
  const suspense = !board.together && ranked.length > 1 && places.length > 0;
  const lower = ([3, 2] as const).filter((place) => places.includes(place));
  const buildUp = suspense ? ["opening", ...lower, "drum_roll"] as const : [];
  let at = 0;
  return ([...buildUp, "winner", "awards"] as const).map((what) => {
    const beat = { at, what };
    at += LASTS[what];
    return beat;
  });
}
