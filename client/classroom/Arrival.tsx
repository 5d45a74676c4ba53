/** A pupil's way into a classroom, where the teacher may have to say yes first. */

import { DoorClosed } from "lucide";
import { useEffect } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";
import type { Props } from "../room/Classroom.tsx";
import { SeatForm } from "../room/SitDown.tsx";
import { watchedRoom } from "../room/watching.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { knockOf, SAID_NO } from "./knock.ts";
import { NameNews } from "./OwnName.tsx";

/** On every screen of a classroom, so that a knock is followed wherever it was made. */
export function Presence({ session, room }: Props) {
  useEffect(() => void knockOf(session), [session]);
  return <NameNews room={room} />;
}

export function Arrival({ session, room }: Props) {
  const knock = knockOf(session);
  const { inside, made_up_names } = room.classroom!;
  const refusal = knock.refusal.value;
  const wouldWatch = !inside && watchedRoom.value === room.code;
  useEffect(() => {
    if (wouldWatch) knock.send({ type: "ask_to_watch" });
  }, [wouldWatch]);
  function stopWatching() {
    if (wouldWatch) watchedRoom.value = null;
  }
  useEffect(() => {
    if (refusal) stopWatching();
  }, [refusal]);

  function goBack() {
    knock.giveUp();
    stopWatching();
  }

  if (knock.waiting) {
    return (
      <div class="knocking">
        <Icon of={DoorClosed} />
        <p role="status">{t("arrival.waiting")}</p>
        <Button look="quiet" onClick={goBack}>{t("back")}</Button>
      </div>
    );
  }
  const seated = room.you.seats.length > 0;
  return (
    <>
      {refusal && !room.you.removed && (
        <p class="heads-up" role="alert">
          {refusal === SAID_NO ? t("arrival.said_no") : refusalText(refusal)}
        </p>
      )}
      <SeatForm session={session} room={room} ask={(request) => knock.ask(request)}>
        {made_up_names && (
          <>
            <p>{t("arrival.made_up")}</p>
            <Button
              look="main"
              onClick={() => knock.send({ type: seated ? "add_player" : "join", name: "" })}
            >
              {t(seated ? "add" : "join")}
            </Button>
          </>
        )}
      </SeatForm>
    </>
  );
}
