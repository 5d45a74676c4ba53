/** All that the host can do to one seat. */

import { ArrowDown, ArrowUp, Crown, Minus, Plus, UserX } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Request, Session } from "../net/session.ts";
import { screensOf } from "../games/screens.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { isHeldForHost, isRunning } from "../ui/seats.ts";
import { teamName } from "../ui/Side.tsx";
import { reported } from "../ui/Toast.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import { NameForm } from "./NameForm.tsx";

type Props = { session: Session; room: RoomView; seat: SeatView; close(): void };

export function SeatSheet({ session, room, seat, close }: Props) {
  const [question, setQuestion] = useState<"remove" | "hand_over" | "host_only" | null>(null);
  const send = (request: Request) => reported(session.ask(request));
  const { id, name } = seat;
  const { Handicap } = screensOf(room.settings.game);
  const yours = room.you.seats.includes(id);
  const muted = room.classroom?.console?.muted;
  const place = room.seats.indexOf(seat);
  const side = room.table?.scores.standings.find(({ seats }) => seats.includes(id));
  const correct = (by: number) =>
    send({ type: "correct", game_number: room.game_number, seat: id, by });
  const move = (by: number) => send({ type: "move_seat", seat: id, place: place + by });

  const standUp: Request = { type: "leave", seat: id, keep_hosting: true };
  // A finished game is the room's own host's to rewrite.
  const mayRewrite = room.you.owner || !room.table?.scores.winners;

  if (question) {
    const [request, meaning] = ({
      remove: [
        { type: "remove", seat: id },
        seat.bot || yours ? "remove.meaning.here" : "remove.meaning",
      ],
      hand_over: [
        { type: "hand_over", seat: id },
        room.you.owner ? "hand_over.meaning" : "hand_over.lent",
      ],
      host_only: [standUp, "leave.meaning"],
    } as const)[question];
    return (
      <Confirm
        question={t(`${question}.question`, { name })}
        action={t(question === "remove" ? "remove.action" : question)}
        onConfirm={() => session.ask(request)}
        onClose={() => setQuestion(null)}
      >
        {t(meaning, { name })}
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={close}>
      {!mayRewrite ? <p class="hint">{t("not_owner.finished")}</p> : (
        <NameForm
          label={t("name")}
          first={name}
          action={t("rename")}
          submit={(name) => session.ask({ type: "rename", seat: id, name })}
        />
      )}
      {side && mayRewrite && !isHeldForHost(room) && (
        <div class="stepper">
          <span>{t("score")}</span>
          <IconButton icon={Minus} label={t("point_less")} onClick={() => correct(-1)} />
          <output>{side.score}</output>
          <IconButton icon={Plus} label={t("point_more")} onClick={() => correct(1)} />
        </div>
      )}
      {muted && !seat.bot && (
        <Toggle
          label={t("console.mute")}
          hint={t("console.mute.hint")}
          on={muted.includes(id)}
          onChange={(on) => send({ type: "mute", seat: id, on })}
        />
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
        {!yours && !seat.bot && !room.classroom && (
          <Button
            icon={Crown}
            disabled={!seat.present}
            onClick={() => setQuestion("hand_over")}
          >
            {t("hand_over")}
          </Button>
        )}
        {yours && room.you.seats.length === 1
          ? (
            <Button onClick={() => isRunning(room) ? setQuestion("host_only") : send(standUp)}>
              {t("host_only")}
            </Button>
          )
          : <Button icon={UserX} onClick={() => setQuestion("remove")}>{t("remove.action")}
          </Button>}
      </div>
    </Dialog>
  );
}
