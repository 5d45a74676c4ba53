/** Flies a won card to its winner, on a phone and on the TV. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { flyToSeat } from "../../browser/motion.ts";
import type { Invisible, RoomView } from "../../protocol.gen.ts";
import { pointsOf } from "./Everyone.tsx";
import { tookWrongly } from "./things.ts";

/** Just before the server moves on. */
const FLIES_AFTER_MS = 2050;

/** `top` is for the face-up card and `back` for the pile. A card that goes back keeps its face. */
export function useStack(room: RoomView, view: Invisible.View) {
  const { round, middle } = view;
  const face = "face" in middle ? middle.face : null;
  const lastFace = useRef(face);
  if (middle.type !== "put_back") lastFace.current = face;

  const top = useRef<HTMLDivElement>(null);
  const back = useRef<HTMLDivElement>(null);
  const layer = useRef<number | null>(null);
  useEffect(() => {
    if (middle.type !== "taken") return;
    const scored = (seat: number) => middle.takers.includes(seat) || pointsOf(middle, seat) > 0;
    const taker = room.you.seats.find(scored) ?? middle.takers[0];
    if (taker === undefined) return;
    // A class is not shown who took a card wrongly.
    if (room.classroom && tookWrongly(middle, taker) && !room.you.seats.includes(taker)) return;
    if (view.variant === "burning") {
      layer.current = taker;
      return;
    }
    const timer = setTimeout(() => top.current && flyToSeat(top.current, taker), FLIES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [round, middle.type]);

  // In Burning the Deck the next card comes out of the winner's hand.
  useLayoutEffect(() => {
    if (layer.current !== null && back.current) flyToSeat(back.current, layer.current, "reverse");
    layer.current = null;
  }, [round]);

  return { top, back, face, lastFace: lastFace.current };
}
