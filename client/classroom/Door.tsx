/** The teacher's yes or no to those who wait outside. It lies along the top of any screen. */

import { signal } from "@preact/signals";
import { X } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { Newcomer, RoomView } from "../protocol.gen.ts";
import { Strip } from "../room/SeatNews.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { openLasting } from "../ui/Lasting.tsx";
import { namesOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";

type Props = { session: Session; waiting: readonly Newcomer[] };

const queueIsOpen = signal(false);

export function Door({ session, waiting }: Props) {
  const first = waiting[0]!;
  // Under any name, this may be an absent pupil on another phone, which only the teacher can tell.
  const plain = waiting.length === 1 && otherSeats(first).length === 0;
  const list = () =>
    openLasting((close, room) => <Queue session={session} room={room} close={close} />);
  return queueIsOpen.value ? null : (
    <Strip
      key={first.number}
      label={t("door")}
      says={waiting.length > 1 ? t("door.count", { count: waiting.length }) : request(first)}
    >
      {plain
        ? <YesOrNo session={session} to={first} />
        : <Button onClick={list}>{t(waiting.length > 1 ? "door.see" : "door.which")}</Button>}
    </Strip>
  );
}

function Queue({ session, room, close }: { session: Session; room: RoomView; close(): void }) {
  const waiting = room.classroom?.console?.waiting ?? [];
  useEffect(() => {
    if (waiting.length === 0) return close();
    queueIsOpen.value = true;
    return () => queueIsOpen.value = false;
  }, [waiting.length === 0]);
  return (
    <Dialog title={t("door")} class="door" onClose={close}>
      <ul>
        {waiting.map((newcomer) => (
          <li key={newcomer.number}>
            <p>{request(newcomer)}</p>
            <YesOrNo session={session} to={newcomer} />
            <div class="row">
              {otherSeats(newcomer).map((seat) => (
                <Button
                  key={seat}
                  look="quiet"
                  onClick={() => admit(session, newcomer, true, seat)}
                >
                  {t("door.as", { name: namesOf(room, [seat]) })}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {waiting.length > 1 && (
        <Button
          look="main"
          onClick={() => waiting.forEach((each) => admit(session, each, true))}
        >
          {t("door.all")}
        </Button>
      )}
    </Dialog>
  );
}

function YesOrNo({ session, to }: { session: Session; to: Newcomer }) {
  return (
    <>
      <Button onClick={() => admit(session, to, true)}>{t("door.let_in")}</Button>
      <IconButton icon={X} label={t("door.refuse")} onClick={() => admit(session, to, false)} />
    </>
  );
}

function admit(session: Session, { number }: Newcomer, allow: boolean, seat: number | null = null) {
  reported(session.ask({ type: "admit", number, allow, seat }));
}

function request({ name, own_seat }: Newcomer): string {
  if (name === null) return t("door.watcher");
  return name ? t(own_seat === null ? "door.pupil" : "door.back", { name }) : t("door.nameless");
}

function otherSeats({ own_seat, free_seats }: Newcomer): readonly number[] {
  return own_seat === null ? free_seats : [];
}
