/** What only Everyone scores says and shows. */

import { t } from "../../browser/text.ts";
import type { Invisible, RoomView } from "../../protocol.gen.ts";
import type { TableProps } from "../contract.ts";

type View = Invisible.View;

const ownSeat = ({ you }: RoomView) => you.seats.length === 1 ? you.seats[0] : undefined;

export function pointsOf(taken: Invisible.Taken, seat: number): number {
  return taken.points?.[seat] ?? 0;
}

/** Those whose touch a card waits for, and any who touched before they went. */
export function playerCount(room: RoomView, touched: number): number {
  return Math.max(touched, room.seats.filter((seat) => seat.present).length);
}

export function whileOpen(room: RoomView, card: Invisible.FaceUp): string {
  const seated = room.you.seats.length > 0;
  if (seated && card.may_touch.length === 0) return t("invisible.locked_in");
  return t(card.last_call ? "invisible.last_call" : "invisible.go");
}

export function onceClosed(room: RoomView, taken: Invisible.Taken): string {
  const seat = ownSeat(room);
  const right = Object.keys(taken.points ?? {}).length;
  if (right === 0) return t("invisible.nobody_right");
  if (seat === undefined) {
    return t("invisible.were_right", { right, players: playerCount(room, taken.touches.length) });
  }
  if (taken.takers.includes(seat)) return t("invisible.you.quickest");
  if (pointsOf(taken, seat) > 0) return t("invisible.you.right");
  const touched = taken.touches.some((touch) => touch.seat === seat);
  return t(touched ? "invisible.you.wrong" : "invisible.you.late");
}

export function Points({ points }: { points: number }) {
  return <b class="points" data-points={points}>{points > 0 ? `+${points}` : 0}</b>;
}

/** On the card's edge: how many have touched, for those who wait, and then the points won. */
export function Stamp({ room, view: { middle } }: TableProps<View>) {
  const seat = ownSeat(room);
  if (middle.type === "face_up" && room.you.seats.length > 0 && middle.may_touch.length === 0) {
    const { touched = 0 } = middle;
    const players = playerCount(room, touched);
    return <p class="left touches">{t("invisible.have_touched", { touched, players })}</p>;
  }
  if (middle.type !== "taken" || seat === undefined || pointsOf(middle, seat) === 0) return null;
  return (
    <p class="stamp" aria-hidden="true">
      <Points points={pointsOf(middle, seat)} />
    </p>
  );
}

export function Worth() {
  return (
    <ul class="worths">
      {(["wrong", "right", "quickest"] as const).map((touch, points) => (
        <li key={touch}>
          <Points points={points} /> {t(`invisible.worth.${touch}`)}
        </li>
      ))}
    </ul>
  );
}

/** Explains a win that the scores alone do not. */
export function TieBreak({ room, view }: TableProps<View>) {
  const { standings, winners } = room.table!.scores;
  const best = Math.max(...standings.map(({ score }) => score));
  const parted = standings.some(({ score, seats }) =>
    score === best && !winners?.includes(seats[0]!)
  );
  if (view.variant !== "everyone" || !parted) return null;
  return <p class="hint tie-break">{t("invisible.won_on_time")}</p>;
}
