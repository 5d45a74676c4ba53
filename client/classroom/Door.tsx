/** The teacher's yes or no to those who wait outside. It lies along the top of any screen. */

import { X } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { Newcomer, RoomView } from "../protocol.gen.ts";
import { Strip } from "../room/SeatNews.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { namesOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";

type Props = { session: Session; room: RoomView; waiting: readonly Newcomer[] };

export function Door({ session, room, waiting }: Props) {
  const [listed, setListed] = useState(false);
  const answer = ({ number }: Newcomer, allow: boolean, seat: number | null = null) =>
    reported(session.ask({ type: "admit", number, allow, seat }));
  const yesOrNo = (newcomer: Newcomer) => (
    <>
      <Button onClick={() => answer(newcomer, true)}>{t("door.let_in")}</Button>
      <IconButton icon={X} label={t("door.refuse")} onClick={() => answer(newcomer, false)} />
    </>
  );
  const first = waiting[0]!;
  if (listed) {
    return (
      <Dialog title={t("door")} class="door" onClose={() => setListed(false)}>
        <ul>
          {waiting.map((newcomer) => (
            <li key={newcomer.number}>
              <p>{request(newcomer)}</p>
              {yesOrNo(newcomer)}
              <div class="row">
                {otherSeats(newcomer).map((seat) => (
                  <Button
                    key={seat}
                    look="quiet"
                    onClick={() => answer(newcomer, true, seat)}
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
            onClick={() => waiting.forEach((each) => answer(each, true))}
          >
            {t("door.all")}
          </Button>
        )}
      </Dialog>
    );
  }
  // One who has no name may be an absent pupil on another phone, which only the teacher can tell.
  const plain = waiting.length === 1 && (first.name || otherSeats(first).length === 0);
  return (
    <Strip
      key={first.number}
      label={t("door")}
      says={waiting.length > 1 ? t("door.count", { count: waiting.length }) : request(first)}
    >
      {plain ? yesOrNo(first) : <Button onClick={() => setListed(true)}>{t("door.see")}</Button>}
    </Strip>
  );
}

function request({ name, own_seat }: Newcomer): string {
  if (name === null) return t("door.watcher");
  return name ? t(own_seat === null ? "door.pupil" : "door.back", { name }) : t("door.nameless");
}

function otherSeats({ own_seat, free_seats }: Newcomer): readonly number[] {
  return own_seat === null ? free_seats : [];
}
