/** The seconds left until a deadline on the game's clock. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";

export const URGENT_SECONDS = 5;

export function useSecondsLeft(session: Session, until: number): number {
  const secondsLeft = () => Math.max(0, Math.ceil((until - session.gameTime()) / 1000));
  const [seconds, setSeconds] = useState(secondsLeft);
  const running = session.status.value === "live" && !session.view.value?.table?.paused;
  useEffect(() => {
    if (!running) return;
    setSeconds(secondsLeft());
    const ticking = setInterval(() => setSeconds(secondsLeft()), 200);
    return () => clearInterval(ticking);
  }, [until, running]);
  return seconds;
}

export function Countdown({ session, until }: { session: Session; until: number }) {
  const seconds = useSecondsLeft(session, until);
  return (
    <span
      class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"}
      role="timer"
      aria-label={t("seconds_left", { count: seconds })}
    >
      {seconds}
    </span>
  );
}
