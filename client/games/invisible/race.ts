/**
 * The page's half of a fair race. It times each touch from the frame that showed the card, on
 * this device's own clock, and answers the server's "time to beat" when nobody here has touched.
 */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import type { Session } from "../../net/session.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { reported } from "../../ui/Toast.tsx";
import { answerTo, type Token } from "./things.ts";

export type OwnTouch = { token: Token; right: boolean };

export type Race = {
  touches: ReadonlyMap<number, OwnTouch>;
  /** `at` is the input event's own timestamp, so a busy page does not make its player slow. */
  touch(seat: number, token: Token, at: number): void;
};

export function useRace(session: Session, { round, middle }: Invisible.View): Race {
  const card = useMemo(() => ({
    shownAt: null as number | null,
    touches: new Map<number, OwnTouch>(),
    answered: new Set<number>(),
  }), [round]);
  const [, redraw] = useState(0);
  const faceUp = middle.type === "face_up" ? middle : null;
  const openOnArrival = useRef(faceUp && round);

  useLayoutEffect(() => {
    if (!faceUp) return;
    const frame = requestAnimationFrame(() => {
      // A reload must not restart the clock on a card that has already been seen.
      const missed = openOnArrival.current === round ? session.gameTime() - faceUp.opened : 0;
      card.shownAt = performance.now() - missed;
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
    const { shownAt } = card;
    if (!faceUp || shownAt === null) return;
    const cancels = Object.entries(faceUp.to_beat).map(([key, toBeat]) =>
      afterInputUpTo(shownAt + toBeat!, () => {
        const seat = Number(key);
        if (card.touches.has(seat) || card.answered.has(seat)) return;
        card.answered.add(seat);
        session.move(seat, { type: "invisible.looking", round, after: toBeat! });
      })
    );
    return () => cancels.forEach((cancel) => cancel());
  }, [card, card.shownAt, JSON.stringify(faceUp?.to_beat)]);

  function touch(seat: number, token: Token, at: number) {
    if (middle.type !== "face_up" && middle.type !== "taken") return;
    if (card.shownAt === null || at < card.shownAt) return;
    if (!middle.may_touch.includes(seat) || card.touches.has(seat)) return;
    if (middle.type === "taken" && session.gameTime() > middle.late_until) return;
    const after = Math.round(at - card.shownAt);
    reported(session.move(seat, { type: "invisible.touch", round, token, after }));
    const right = token === answerTo(middle.face);
    card.touches.set(seat, { token, right });
    redraw((n) => n + 1);
    play(right ? "tap" : "wrong");
  }

  return { touches: card.touches, touch };
}

export function isOut({ middle, racers }: Invisible.View, race: Race, seat: number): boolean {
  return middle.type === "face_up" &&
    (race.touches.get(seat)?.right === false || !racers.includes(seat) ||
      middle.out.includes(seat));
}

/**
 * Calls back once every touch made up to that moment has reached the page. Browsers deliver
 * pending input before they run a frame, but not before they run a timer.
 */
function afterInputUpTo(moment: number, callback: () => void): () => void {
  let frame = 0;
  const timer = setTimeout(() => {
    frame = requestAnimationFrame(callback);
  }, Math.ceil(moment - performance.now()));
  return () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  };
}
