/** One line on what is happening, for eyes and for screen readers. */

import { t } from "../../browser/text.ts";
import type { Invisible, RoomView } from "../../protocol.gen.ts";
import { Countdown } from "../../ui/Countdown.tsx";
import { isYou, namesOf } from "../../ui/seats.ts";
import type { TableProps } from "../contract.ts";
import { describe } from "./Card.tsx";
import { onceClosed, whileOpen } from "./Everyone.tsx";
import { tokenName, tookWrongly } from "./things.ts";

export function Headline({ session, room, view }: TableProps<Invisible.View>) {
  const { middle } = view;
  const until = "until" in middle ? middle.until : null;
  return (
    <>
      <p class="headline stacked" aria-live="polite">{headline(room, view)}</p>
      <p class="unseen" aria-live="assertive">{spoken(middle)}</p>
      {until !== null && <Countdown key={until} session={session} until={until} />}
    </>
  );
}

function spoken(middle: Invisible.View["middle"]): string {
  if (middle.type === "face_up") return describe(middle.face);
  return middle.type === "taken" ? t("invisible.answer", { token: tokenName(middle.answer) }) : "";
}

function headline(room: RoomView, view: Invisible.View): string {
  const { middle } = view;
  switch (middle.type) {
    case "to_draw":
      return isYou(room, [middle.drawer])
        ? t("invisible.you_draw")
        : t("invisible.draws", { name: namesOf(room, [middle.drawer]) });
    case "taken":
      return view.variant === "everyone" ? onceClosed(room, middle) : takenBy(room, middle);
    case "put_back":
      return t(`invisible.back.${middle.why}`, { names: namesOf(room, middle.level) });
    case "face_down":
      if (middle.why === "dozing") return t("invisible.dozing");
      if (view.variant === "everyone" && view.round === 1) return t("invisible.ready.everyone");
      return aside(room, view) ?? t("invisible.ready");
    case "face_up":
      if (view.variant === "everyone") return whileOpen(room, middle);
      if (isYou(room, middle.out)) return t("invisible.you_are_out");
      if (middle.out.length > 0) {
        return t("invisible.out", { names: namesOf(room, middle.out), count: middle.out.length });
      }
      return aside(room, view) ?? t("invisible.go");
  }
}

/** Explains a race that is not for everyone. */
function aside(room: RoomView, view: Invisible.View): string | null {
  if (view.play_off) return t("invisible.play_off", { names: namesOf(room, view.racers) });
  const sittingOut = room.you.seats.length === 1 && !isYou(room, view.racers);
  return sittingOut ? t("invisible.next_game") : null;
}

function takenBy(room: RoomView, taken: Invisible.Taken): string {
  const { touches, own_heat } = taken;
  const inOwnHeat = (taker: number) =>
    touches.some(({ seat, heat }) => seat === taker && heat === own_heat);
  const takers = taken.takers.some(inOwnHeat) ? taken.takers.filter(inOwnHeat) : taken.takers;
  const rightly = takers.filter((seat) => !tookWrongly(taken, seat));
  if (isYou(room, takers)) {
    return t(isYou(room, rightly) ? "invisible.you_took" : "invisible.you_took_wrongly");
  }
  const named = rightly.length > 0 ? rightly : takers;
  const values = { names: namesOf(room, named), count: named.length };
  return t(rightly.length > 0 ? "invisible.took" : "invisible.took_wrongly", values);
}
