/** Who is in the room, and the ways to add to them. */

import { Bot, Settings2, UserPlus, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { play } from "../browser/sound.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import { FaceButton } from "../players/index.tsx";
import type { AddBot, RoomView, SeatView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { HeadStart } from "../ui/HeadStart.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Later } from "../ui/Later.tsx";
import { Emblem, teamName } from "../ui/Side.tsx";
import { reported } from "../ui/Toast.tsx";
import { Reclaim } from "./Reclaim.tsx";
import { SitDown } from "./SitDown.tsx";

const LEVELS: AddBot["level"][] = ["easy", "medium", "hard"];

type Props = { session: Session; room: RoomView };

export function Seats({ session, room }: Props) {
  const counted = useRef(room.seats.length);
  useEffect(() => {
    if (room.seats.length > counted.current) play("arrive");
    counted.current = room.seats.length;
  }, [room.seats.length]);
  const [openId, open] = useState<number | null>(null);
  const opened = room.you.host && room.seats.find(({ id }) => id === openId);
  useEffect(() => open(null), [room.you.host]);

  const onlookers = room.onlookers - (room.classroom && room.you.owner ? 1 : 0);
  const list = (label: string, seats: readonly SeatView[]) => (
    <ul class="seats" aria-label={label}>
      {seats.map((seat) => (
        <Seat
          key={seat.id}
          session={session}
          room={room}
          seat={seat}
          open={() => open(seat.id)}
        />
      ))}
    </ul>
  );
  return (
    <>
      {room.teams === 0 && list(t("players"), room.seats)}
      {Array.from({ length: room.teams }, (_, team) => (
        <div key={team} class="team">
          <h3>
            <Emblem team={team} /> {teamName(team)}
          </h3>
          {list(teamName(team), room.seats.filter((seat) => seat.team === team))}
        </div>
      ))}
      {onlookers > 0 && <p class="hint">{t("onlookers", { count: onlookers })}</p>}
      <Removed session={session} room={room} />
      {opened && (
        <Later load={() => fetchPart("seat", import("./SeatSheet.tsx"))}>
          {({ SeatSheet }) => (
            <SeatSheet
              session={session}
              room={room}
              seat={opened}
              close={() => open(null)}
            />
          )}
        </Later>
      )}
    </>
  );
}

function Seat({ session, room, seat, open }: Props & { seat: SeatView; open(): void }) {
  const { id, name, bot } = seat;
  const tags = [
    room.you.seats.includes(id) && t(room.you.seats.length > 1 ? "tag.here" : "tag.you"),
    seat.host && t("tag.host"),
    seat.young && t("tag.young"),
    !seat.present && t("tag.away"),
    bot && !room.you.host && t(`bot.${bot}`),
  ].filter(Boolean);
  return (
    <li class={seat.present ? undefined : "away"} data-seat={id}>
      {room.you.seats.includes(id)
        ? <FaceButton session={session} room={room} seat={seat} />
        : <Avatar seat={seat} />}
      <span class="who">
        <bdi>{name}</bdi> <small>{tags.join(" · ")}</small>
        <HeadStart millis={seat.head_start} />
      </span>
      {room.you.host && bot && (
        <select
          aria-label={t("bot_level", { name })}
          value={bot}
          onChange={({ currentTarget }) => {
            const level = LEVELS[currentTarget.selectedIndex]!;
            reported(session.ask({ type: "set_bot", seat: id, level }));
          }}
        >
          {LEVELS.map((level) => <option key={level} value={level}>{t(`bot.${level}`)}</option>)}
        </select>
      )}
      {room.you.host && (bot && !room.table && room.teams === 0
        ? (
          <IconButton
            icon={X}
            label={t("remove_player", { name })}
            onClick={() => reported(session.ask({ type: "remove", seat: id }))}
          />
        )
        : <IconButton icon={Settings2} label={t("edit_player", { name })} onClick={open} />)}
    </li>
  );
}

function Removed({ session, room }: Props) {
  if (room.you.may_let_back.length === 0) return null;
  return (
    <div class="removed">
      <h3>{t("removed_players")}</h3>
      <ul class="seats" aria-label={t("removed_players")}>
        {room.you.may_let_back.map(({ seat, name }) => (
          <li key={seat}>
            <span class="who">
              <bdi>{name}</bdi>
            </span>
            <Button onClick={() => reported(session.ask({ type: "let_back", seat }))}>
              {t("let_back")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A bot, another player at this device or, for someone who is watching, a seat of their own. */
export function MoreSeats({ session, room }: Props) {
  const [asking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [room.you.seats.length]);
  const seated = room.you.seats.length > 0;
  const full = room.free_seats === 0;
  const label = t(seated ? "add_player" : "take_seat");
  return (
    <>
      <div class="row">
        {room.you.host && (
          <Button
            icon={Bot}
            disabled={full}
            onClick={() => reported(session.ask({ type: "add_bot", level: "medium" }))}
          >
            {t("add_bot")}
          </Button>
        )}
        {!(room.classroom && room.you.owner) && (
          <Button
            icon={UserPlus}
            disabled={full}
            onClick={() => setAsking(true)}
          >
            {label}
          </Button>
        )}
      </div>
      {!asking && <Reclaim session={session} room={room} />}
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          {seated && <p class="hint">{t("add_player.hint")}</p>}
          <SitDown session={session} room={room} />
        </Dialog>
      )}
    </>
  );
}
