/** After a won card: who touched what, and how quickly. */

import { X } from "lucide";
import { t } from "../../browser/text.ts";
import type { Invisible, RoomView } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { HeadStart } from "../../ui/HeadStart.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { inSeconds, type Token, tokenName } from "./things.ts";

/** In a crowd: the viewer's own heat or, for someone who was in none, each heat's winner. */
function ofInterest({ touches, takers, heats, own_heat }: Invisible.Taken) {
  if (heats === 1) return touches;
  return touches.filter(({ seat, heat }) =>
    own_heat === null ? takers.includes(seat) : heat === own_heat
  );
}

export function Times({ room, taken }: { room: RoomView; taken: Invisible.Taken }) {
  return (
    <ol class="times" aria-label={t("invisible.times")}>
      {ofInterest(taken).map(({ seat: id, token, time, head_start }) =>
        seatsOf(room, [id]).map((seat) => (
          <li
            key={id}
            data-took={taken.takers.includes(id) || undefined}
            data-wrong={token !== taken.answer || undefined}
          >
            <Avatar seat={seat} />
            <bdi title={seat.name}>{seat.name}</bdi>
            <Art class="touched" name={`invisible-tokens-${token}`} />
            <span class="unseen">{tokenName(token as Token)}</span>
            {token !== taken.answer && <Icon of={X} />}
            <b>{inSeconds(time)}</b>
            <HeadStart millis={head_start} />
          </li>
        ))
      )}
    </ol>
  );
}
