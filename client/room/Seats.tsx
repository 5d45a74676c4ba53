/** Who is in the room, and the host's ways to change that. */

import { Bot, X } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { play } from "../browser/sound.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../connection/session.ts";
import type { AddBot, RoomView, SeatView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { reported } from "../ui/Toast.tsx";

const LEVELS: AddBot["level"][] = ["easy", "medium", "hard"];

export function Seats({ session, room }: { session: Session; room: RoomView }) {
  const counted = useRef(room.seats.length);
  useEffect(() => {
    if (room.seats.length > counted.current) play("arrive");
    counted.current = room.seats.length;
  }, [room.seats.length]);

  return (
    <>
      <ul class="seats" aria-label={t("players")}>
        {room.seats.map((seat) => <Seat key={seat.id} session={session} room={room} seat={seat} />)}
      </ul>
      {room.you.host && (
        <Button
          icon={Bot}
          disabled={room.free_seats === 0}
          onClick={() => reported(session.ask({ type: "add_bot", level: "medium" }))}
        >
          {t("add_bot")}
        </Button>
      )}
    </>
  );
}

function Seat({ session, room, seat }: { session: Session; room: RoomView; seat: SeatView }) {
  const yours = room.you.seats.includes(seat.id);
  const tags = [
    yours && t("tag.you"),
    seat.host && t("tag.host"),
    !seat.present && t("tag.away"),
    seat.bot && !room.you.host && t(`bot.${seat.bot}`),
  ].filter(Boolean);
  return (
    <li class={seat.present ? undefined : "away"}>
      <Avatar seat={seat} />
      <span class="who">
        <bdi>{seat.name}</bdi> <small>{tags.join(" · ")}</small>
      </span>
      {room.you.host && seat.bot && (
        <select
          aria-label={t("bot_level", { name: seat.name })}
          value={seat.bot}
          onChange={({ currentTarget }) => {
            const level = LEVELS[currentTarget.selectedIndex]!;
            reported(session.ask({ type: "set_bot", seat: seat.id, level }));
          }}
        >
          {LEVELS.map((level) => <option key={level} value={level}>{t(`bot.${level}`)}</option>)}
        </select>
      )}
      {room.you.host && !yours && (
        <IconButton
          icon={X}
          label={t("remove_player", { name: seat.name })}
          onClick={() => reported(session.ask({ type: "remove", seat: seat.id }))}
        />
      )}
    </li>
  );
}
