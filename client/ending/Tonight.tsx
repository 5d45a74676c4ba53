/** Tonight's stars in a phone's lobby, and the host's way to a new evening. */

import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { ownsRoom } from "../ui/seats.ts";
import { StarCount, starred, starsTitle } from "./Stars.tsx";

const TABLEFUL = 8;

export function Tonight({ session, room }: { session: Session; room: RoomView }) {
  const [asking, setAsking] = useState(false);
  const span = room.classroom ? "evening.lesson" : "evening";
  const shown = starred(room).filter(({ seat, total }) =>
    total > 0 || room.seats.length <= TABLEFUL || room.you.seats.includes(seat.id)
  );
  return (
    <section class="panel tonight">
      <h2 title={t("tonight.rule")}>{t(starsTitle(room))}</h2>
      {ownsRoom(room) && (
        <Button look="quiet" onClick={() => setAsking(true)}>{t(`${span}.new`)}</Button>
      )}
      <ol aria-label={t(starsTitle(room))}>
        {shown.map(({ seat, total }) => (
          <li key={seat.id}>
            <Avatar seat={seat} />
            <bdi title={seat.name}>{seat.name}</bdi> <StarCount count={total} />
          </li>
        ))}
      </ol>
      {room.stars.length === 0 && <p class="hint">{t("tonight.rule")}</p>}
      {asking && (
        <Confirm
          question={t(`${span}.question`)}
          action={t("evening.confirm")}
          onConfirm={() => session.ask({ type: "new_evening", game_number: room.game_number })}
          onClose={() => setAsking(false)}
        >
          {t("evening.meaning")}
        </Confirm>
      )}
    </section>
  );
}
