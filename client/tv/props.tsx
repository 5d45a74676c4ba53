/** The props that every show is made of. */

import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { SeatView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { URGENT_SECONDS, useSecondsLeft } from "../ui/Countdown.tsx";
import { useMemo } from "preact/hooks";
import { useLastSeconds } from "./Sound.tsx";

type Children = { children?: ComponentChildren };

/** One thing in the spotlight, and a wing on each side of it, all above the cast. */
export function Wings(props: Children & { left?: ComponentChildren; right?: ComponentChildren }) {
  return (
    <div class="tv-wings">
      <div class="tv-wing">{props.left}</div>
      <div class="tv-spot">{props.children}</div>
      <div class="tv-wing">{props.right}</div>
    </div>
  );
}

/** How many letters wide a text is at its widest, if it may take so many lines. */
function widthOf(text: string, lines: number): number {
  const letters = (word: string) => [...word].length;
  return Math.max(letters(text) / lines * (lines > 1 ? 1.2 : 1), ...text.split(" ").map(letters));
}

/** The width of a broad letter, in ems. */
const LETTER = 0.6;

type FittedProps = { text: string; width: number; size: number; lines?: number };

/** As large as `size` allows in `width`, both in rem, and never under 1 rem. */
export function Fitted({ text, width, size, lines = 2 }: FittedProps) {
  const fitting = Math.max(1, Math.min(size, width / (widthOf(text, lines) * LETTER)));
  const style = { fontSize: `${fitting}rem`, maxWidth: `${width}rem` };
  return <b class="tv-fitted" dir="auto" style={style}>{text}</b>;
}

type SignProps = Children & { label?: string; look?: "gold" | "green" | "ink" };

/** A board, slightly askew. Give it a `key` to have it swing in afresh. */
export function Sign({ label, look, children }: SignProps) {
  return (
    <p class="tv-sign" data-look={look}>
      {label && <small>{label}</small>} {children}
    </p>
  );
}

/** Holds a picture. It is as wide as its parent. */
export function Frame({ children }: Children) {
  return <div class="tv-frame">{children}</div>;
}

/** Takes the place of a face that is not to be shown. */
export function Somebody() {
  return <b class="tv-somebody" aria-hidden="true">?</b>;
}

export function Portrait({ seat, caption }: { seat?: SeatView; caption: string }) {
  return (
    <p class="tv-portrait">
      {seat ? <Avatar seat={seat} /> : <Somebody />}
      <Fitted text={caption} width={13} size={1.8} />
    </p>
  );
}

/** The ring is full when this deadline first shows, unless `millis` gives its whole length. */
export function Clock(
  props: { session: Session; until: number; latest?: number; millis?: number },
) {
  const { session, until, latest = until } = props;
  const seconds = useSecondsLeft(session, until, latest);
  const first = useMemo(() => latest - session.gameTime(), [latest]);
  useLastSeconds(session, seconds, props.millis ?? first);
  const share = Math.min(1, seconds * 1000 / Math.max(1, props.millis ?? first));
  return (
    <div
      class="tv-clock"
      role="timer"
      aria-label={t("seconds_left", { count: seconds })}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="49" />
        <circle cx="50" cy="50" r="41" />
        <circle cx="50" cy="50" r="41" pathLength={1} stroke-dasharray={`${share} 2`} />
      </svg>
      <b key={seconds <= URGENT_SECONDS && seconds}>{seconds}</b>
    </div>
  );
}

/** Drops in over the top of the stage, and leaves by itself. Give each round's its own `key`. */
export function Banner({ children }: Children) {
  return <p class="tv-banner" role="status">{children}</p>;
}

const SCRAPS = Array.from({ length: 28 }, (_, n) => {
  const [turn, far] = [n * 2.4, 9 + n * 0.755 % 1 * 12];
  return { "--x": `${Math.cos(turn) * far}rem`, "--y": `${Math.sin(turn) * far * 0.7}rem` };
});

/** A burst of confetti from the middle of its parent, once for each `key`. */
export function Burst() {
  return (
    <div class="tv-burst" aria-hidden="true">
      {SCRAPS.map((style, n) => <i key={n} style={style} />)}
    </div>
  );
}
