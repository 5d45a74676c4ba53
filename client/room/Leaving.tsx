/** Leaving a room, and the question that comes first if anything would be lost. */

import { goTo } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { isRunning } from "../ui/seats.ts";
import { watchedRoom } from "./watching.ts";

/** Goes home only once the server has taken the seats. Otherwise it gives the refusal. */
export async function leave(session: Session, room: RoomView): Promise<string | null> {
  const answers = await Promise.all(
    room.you.seats.map((seat) => session.ask({ type: "leave", seat, keep_hosting: false })),
  );
  const refusal = answers.find(Boolean);
  if (refusal) return refusal;
  watchedRoom.value = null;
  goTo(null);
  return null;
}

export function leavingCosts(room: RoomView): boolean {
  const { seats, host, owner } = room.you;
  return seats.length > 0 && (host || owner || room.locked || isRunning(room));
}

export function LeaveQuestion(props: { session: Session; room: RoomView; onClose(): void }) {
  const { session, room } = props;
  const running = isRunning(room);
  const others = room.seats.filter(({ id, bot }) => !bot && !room.you.seats.includes(id));
  const givesRoomAway = room.you.owner && room.you.host_moved_to === null;
  const nextHost = givesRoomAway && (others.find(({ present }) => present) ?? others[0]);
  return (
    <Confirm
      question={t(running ? "leave.question" : "leave.room_question")}
      action={t("leave.action")}
      cancel={running ? t("keep_playing") : undefined}
      onConfirm={() => leave(session, room)}
      onClose={props.onClose}
    >
      {t(running ? "leave.meaning" : "leave.seat")}{" "}
      {nextHost && t("hand_over.meaning", { name: nextHost.name })}
    </Confirm>
  );
}
