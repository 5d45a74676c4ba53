/** The TV's own sounds, and its plea for the key press that a browser wants before any. */

import { Volume2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { allowed, doWithout, effectsOn, muted, play, useMusic, wake } from "../browser/sound.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { musicSwitch } from "../sound/speaker.ts";
import { announcerOn, startAnnouncing } from "../sound/speech.ts";
import { URGENT_SECONDS } from "../ui/Countdown.tsx";
import { Icon } from "../ui/Icon.tsx";

/** A browser that allows sound has said so by then. It never says that it does not. */
const PATIENCE_MS = 700;
const HURRY_SECONDS = 10;

export function Sound({ room }: { room: RoomView }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setRefused(true), PATIENCE_MS);
    wake().catch(doWithout).then(() => clearTimeout(waiting));
    return () => clearTimeout(waiting);
  }, []);
  useEffect(() => announcerOn.value ? startAnnouncing() : undefined, [announcerOn.value]);
  useMusic(!room.table || room.table.paused ? "lobby" : null);
  useEffect(() => play("curtain"), [room.table && room.game_number, room.table?.paused ?? null]);
  const counted = useRef(room.seats.length);
  useEffect(() => {
    if (room.seats.length > counted.current) play("pop");
    counted.current = room.seats.length;
  }, [room.seats.length]);

  const wanted = !muted.value && (musicSwitch().value || effectsOn.value || announcerOn.value);
  if (!refused || allowed.value || !wanted) return null;
  return (
    <p class="tv-plea">
      <Icon of={Volume2} /> {t("tv.press_for_sound")}
    </p>
  );
}

/** A clock that is short from the start would keep the room in a hurry all evening. */
export function useLastSeconds(session: Session, seconds: number, wholeMillis: number): void {
  const running = session.status.value === "live" && !session.view.value?.table?.paused;
  const within = (last: number) => running && seconds <= last && wholeMillis > 2500 * last;
  useMusic(within(HURRY_SECONDS) ? "hurry" : null);
  useEffect(() => {
    if (seconds > 0 && within(URGENT_SECONDS)) play("tick");
  }, [seconds]);
}
