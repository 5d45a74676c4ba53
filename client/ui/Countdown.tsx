/** The seconds left until a deadline on the game's clock. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import { secondsShown } from "./deadline.ts";

export const URGENT_SECONDS = 5;

/** `latest` is how far `until` can be put off. */
export function useSecondsLeft(session: Session, until: number, latest = until): number {
  const secondsLeft = () => secondsShown(session.gameTime(), until, latest);
  const [seconds, setSeconds] = useState(secondsLeft);
  const running = session.status.value === "live" && !session.view.value?.table?.paused;
  useEffect(() => {
    if (!running) return;
    setSeconds(secondsLeft());
    const ticking = setInterval(() => setSeconds(secondsLeft()), 200);
    return () => clearInterval(ticking);
  }, [until, latest, running]);
  return seconds;
}

export function Countdown(props: { session: Session; until: number; latest?: number }) {
  const seconds = useSecondsLeft(props.session, props.until, props.latest);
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
