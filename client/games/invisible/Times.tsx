/** After a won card: who touched what, and how quickly. */

import { X } from "lucide";
import { t } from "../../browser/text.ts";
import type { Invisible, RoomView } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { HeadStart } from "../../ui/HeadStart.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { Points, pointsOf } from "./Everyone.tsx";
import { inSeconds, type Token, tokenName } from "./things.ts";

const MOST_LISTED = 8;

/** In a crowd: the viewer's own heat, or else the winners and the viewer. */
function ofInterest({ touches, takers, heats, own_heat }: Invisible.Taken, own: readonly number[]) {
  if (heats === 1 && touches.length <= MOST_LISTED) return touches;
  if (heats === 1) {
    const quickest = takers.slice(0, MOST_LISTED - 1);
    return touches.filter(({ seat }) => quickest.includes(seat) || own.includes(seat));
  }
  return touches.filter(({ seat, heat }) =>
    own_heat === null ? takers.includes(seat) : heat === own_heat
  );
}

export function Times({ room, taken }: { room: RoomView; taken: Invisible.Taken }) {
  // Where everyone scores, the scorers lead the list, and a wrong touch's time decides nothing.
  const scored = ({ seat }: { seat: number }) => Number(pointsOf(taken, seat) > 0);
  const listed = [...ofInterest(taken, room.you.seats)].sort((a, b) => scored(b) - scored(a));
  return (
    <ol class="times" aria-label={t("invisible.times")}>
      {listed.map(({ seat: id, token, time, head_start }) =>
        seatsOf(room, [id]).map((seat) => (
          <li
            key={id}
            data-took={taken.takers.includes(id) || undefined}
            data-wrong={token !== taken.answer || undefined}
          >
            <Avatar seat={seat} />
            <bdi title={seat.name}>{seat.name}</bdi>
            {pointsOf(taken, id) === 0 && (
              <Art
                class="touched"
                name={`invisible-tokens-${token}`}
              />
            )}
            <span class="unseen">{tokenName(token as Token)}</span>
            {token !== taken.answer && <Icon of={X} />}
            {(!taken.points || token === taken.answer) && <b>{inSeconds(time)}</b>}
            <HeadStart millis={head_start} />
            {pointsOf(taken, id) > 0 && <Points points={pointsOf(taken, id)} />}
          </li>
        ))
      )}
    </ol>
  );
}
