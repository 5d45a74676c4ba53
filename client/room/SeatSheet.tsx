/** All that the host can do to one seat. */

import { ArrowDown, ArrowUp, Crown, Minus, Plus, UserX } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Request, Session } from "../net/session.ts";
import { screensOf } from "../games/screens.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { teamName } from "../ui/Side.tsx";
import { reported } from "../ui/Toast.tsx";
import { NameForm } from "./NameForm.tsx";

type Props = { session: Session; room: RoomView; seat: SeatView; close(): void };

export function SeatSheet({ session, room, seat, close }: Props) {
  const [removing, setRemoving] = useState(false);
  const send = (request: Request) => reported(session.ask(request));
  const { id, name } = seat;
  const { Handicap } = screensOf(room.settings.game);
  const yours = room.you.seats.includes(id);
  const place = room.seats.indexOf(seat);
  const side = room.table?.scores.standings.find(({ seats }) => seats.includes(id));
  const correct = (by: number) =>
    send({ type: "correct", game_number: room.game_number, seat: id, by });
  const move = (by: number) => send({ type: "move_seat", seat: id, place: place + by });

  if (removing) {
    return (
      <Dialog title={t("remove.question", { name })} onClose={close}>
        <p>{t("remove.meaning")}</p>
        <Button look="danger" onClick={() => send({ type: "remove", seat: id })}>
          {t("remove.action")}
        </Button>
        <Button onClick={() => setRemoving(false)}>{t("cancel")}</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={close}>
      <NameForm
        label={t("name")}
        first={name}
        action={t("rename")}
        submit={(name) => session.ask({ type: "rename", seat: id, name })}
      />
      {side && (
        <div class="stepper">
          <span>{t("score")}</span>
          <IconButton icon={Minus} label={t("point_less")} onClick={() => correct(-1)} />
          <output>{side.score}</output>
          <IconButton icon={Plus} label={t("point_more")} onClick={() => correct(1)} />
        </div>
      )}
      {!seat.bot && Handicap && <Handicap seat={seat} send={send} />}
      {room.teams > 0 && !room.table && (
        <Choice
          label={t("team")}
          asList
          value={seat.team ?? 0}
          options={Array.from(
            { length: room.teams },
            (_, value) => ({ value, label: teamName(value) }),
          )}
          onChange={(team) => send({ type: "set_team", seat: id, team })}
        />
      )}
      <div class="row">
        <Button icon={ArrowUp} disabled={place === 0} onClick={() => move(-1)}>
          {t("move_up")}
        </Button>
        <Button icon={ArrowDown} disabled={place === room.seats.length - 1} onClick={() => move(1)}>
          {t("move_down")}
        </Button>
      </div>
      <div class="row">
        {!yours && !seat.bot && (
          <Button
            icon={Crown}
            onClick={() => send({ type: "hand_over", seat: id })}
          >
            {t("hand_over")}
          </Button>
        )}
        {yours && room.you.seats.length === 1
          ? (
            <Button onClick={() => send({ type: "leave", seat: id, keep_hosting: true })}>
              {t("host_only")}
            </Button>
          )
          : <Button icon={UserX} onClick={() => setRemoving(true)}>{t("remove.action")}</Button>}
      </div>
    </Dialog>
  );
}
