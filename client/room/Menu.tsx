/** What is seldom needed: the host's hold on the game, the invitation, and the way out. */

import { Flag, LogOut, Pause, SkipForward } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { goTo, onTv } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import type { Request, Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { reported } from "../ui/Toast.tsx";
import { Invite } from "./Invite.tsx";
import { Records } from "./Records.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { RoomOptions } from "./RoomOptions.tsx";
import { MoreSeats, Seats } from "./Seats.tsx";
import { TvLink } from "./TvLink.tsx";
import { watchedRoom } from "./watching.ts";

export function Menu(props: { session: Session; room: RoomView; close(): void }) {
  const { session, room, close } = props;
  const { game_number, table } = room;
  const running = table && !table.scores.winners;
  const [question, setQuestion] = useState<"end" | "leave" | null>(null);
  const seated = room.you.seats.length > 0;
  const [wasSeated] = useState(seated);
  useEffect(() => {
    if (seated && !wasSeated) close();
  }, [seated]);

  function send(request: Request) {
    reported(session.ask(request));
    close();
  }

  async function leave() {
    const leaving = room.you.seats.map((seat) =>
      session.ask({ type: "leave", seat, keep_hosting: false })
    );
    if (session.status.value === "live") await Promise.all(leaving);
    watchedRoom.value = null;
    goTo(null);
  }

  if (question) {
    return (
      <Dialog title={t(`${question}.question`)} onClose={close}>
        <p>{t(`${question}.meaning`)}</p>
        <Button
          look="danger"
          onClick={question === "end" ? () => send({ type: "end", game_number }) : leave}
        >
          {t(`${question}.action`)}
        </Button>
        <Button onClick={close}>{t("keep_playing")}</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("menu")} onClose={close}>
      {running && room.you.host && (
        <div class="row">
          <Button icon={Pause} onClick={() => send({ type: "pause", game_number, paused: true })}>
            {t("pause")}
          </Button>
          <Button
            icon={SkipForward}
            onClick={() => send({ type: "skip", game_number, round: table.scores.round })}
          >
            {t("skip")}
          </Button>
          <Button icon={Flag} onClick={() => setQuestion("end")}>{t("end.action")}</Button>
        </div>
      )}
      {table && !onTv.value && (
        <>
          {room.you.host && <Seats session={session} room={room} />}
          <MoreSeats session={session} room={room} />
          <RoomOptions session={session} room={room} />
        </>
      )}
      <Invite code={room.code} />
      {!onTv.value && <TvLink room={room} />}
      <Records session={session} room={room} />
      <LanguagePicker />
      <Button
        look="quiet"
        icon={LogOut}
        onClick={running && seated ? () => setQuestion("leave") : leave}
      >
        {t("leave.action")}
      </Button>
    </Dialog>
  );
}
