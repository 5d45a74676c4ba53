/** Ties each card's timer to the frames that the table draws. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import type { Session } from "../../net/session.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { CardTimer, type OwnTouch } from "./race.ts";
import type { Token } from "./things.ts";

export type Race = {
  touches: ReadonlyMap<number, OwnTouch>;
  /** `at` is the input event's own timestamp, so a busy page does not make its player slow. */
  touch(seat: number, token: Token, at: number): void;
};

export function useRace(session: Session, { round, middle, variant }: Invisible.View): Race {
  const card = useMemo(() => new CardTimer(session, round, variant === "everyone"), [round]);
  const [, redraw] = useState(0);
  const faceUp = middle.type === "face_up" ? middle : null;
  const openOnArrival = useRef(faceUp && round);

  useLayoutEffect(() => {
    if (!faceUp) return;
    const frame = requestAnimationFrame(() => {
      if (openOnArrival.current === round) card.resume(faceUp);
      else card.start();
      redraw((n) => n + 1);
      play("flip");
    });
    return () => cancelAnimationFrame(frame);
  }, [card, faceUp !== null]);

  // A TV waits for this, also one that arrives while the card is up.
  const awaited = faceUp !== null && card.shownAt !== null && session.view.value!.onlookers > 0;
  useLayoutEffect(() => {
    if (!awaited) return;
    for (const seat of faceUp.may_touch) session.move(seat, { type: "invisible.shown", round });
  }, [card, awaited]);

  useEffect(() => {
    if (faceUp) return card.answerTimesToBeat(faceUp);
  }, [card, card.shownAt, JSON.stringify(faceUp?.to_beat)]);

  function touch(seat: number, token: Token, at: number) {
    const touched = card.touch(middle, seat, token, at);
    if (!touched) return;
    redraw((n) => n + 1);
    play(touched.right === false ? "wrong" : "tap");
  }

  return { touches: card.touches, touch };
}

/** Whether this seat can do no more for the card that is up. */
export function isOut(
  { middle, racers, variant }: Invisible.View,
  race: Race,
  seat: number,
): boolean {
  if (middle.type !== "face_up") return false;
  if (variant === "everyone") return race.touches.has(seat) || !middle.may_touch.includes(seat);
  return race.touches.get(seat)?.right === false || !racers.includes(seat) ||
    middle.out.includes(seat);
}
