/** Tells a pupil the name that has been made up for them. */

import { X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { namesOf, seatsOf } from "../ui/seats.ts";

const NEWS_SHOWS_MS = 8000;

function givenNames(room: RoomView): string {
  return room.classroom?.made_up_names ? namesOf(room, room.you.seats) : "";
}

/** At the top of the lobby. */
export function NameBadge({ room }: { room: RoomView }) {
  const names = givenNames(room);
  if (!names) return null;
  return (
    <div class="name-badge" role="status">
      {seatsOf(room, room.you.seats).map((seat) => <Avatar key={seat.id} seat={seat} />)}
      <p>
        {t("arrival.called")} <b>{names}</b>
      </p>
    </div>
  );
}

/** For whoever gets their name during a game, and so sees no lobby. */
export function NameNews({ room }: { room: RoomView }) {
  const names = givenNames(room);
  const told = useRef(names);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    setShown(names !== told.current && room.table !== null);
    told.current = names;
    const timer = setTimeout(() => setShown(false), NEWS_SHOWS_MS);
    return () => clearTimeout(timer);
  }, [names]);
  if (!shown || !names) return null;
  return (
    <div class="claim name-news">
      <p role="alert">
        {t("arrival.called")} <b>{names}</b>
      </p>
      <IconButton icon={X} label={t("close")} onClick={() => setShown(false)} />
    </div>
  );
}
