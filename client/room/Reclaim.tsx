/** Offers a new device the seats of absent players, and says how its claim stands. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { OpenClaim, RoomView, SeatView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { namesOf, seatsOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";

/** A host who has chosen not to play is not offered every seat that falls quiet. */
export function seatsOnOffer(room: RoomView): SeatView[] {
  const { host, owner, seats, claimable } = room.you;
  return (host || owner) && seats.length === 0 ? [] : seatsOf(room, claimable);
}

/** The claims in a host's view are other people's. */
export function ownClaim({ you }: RoomView): OpenClaim | undefined {
  return you.host ? undefined : you.claims[0];
}

/** `meant` is the seat whose name has just been typed. */
export function Reclaim(props: { session: Session; room: RoomView; meant?: SeatView }) {
  const { session, room } = props;
  const [asked, setAsked] = useState<number | null>(null);
  const claim = ownClaim(room);
  const offered = seatsOnOffer(room);
  const meant = offered.find(({ id }) => id === props.meant?.id);
  const offers = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (meant) offers.current?.querySelector("button")?.focus();
  }, [props.meant]);

  async function ask(seat: number | null) {
    setAsked(null);
    const answer = session.ask({ type: "claim", seat });
    reported(answer);
    if (!await answer) setAsked(seat);
  }

  if (claim) {
    const granting = room.unattended && !room.locked;
    const why = granting ? "unattended" : room.unattended ? "locked" : "waiting";
    return (
      <div class="reclaim">
        <p role="status">{t(`claim.${why}`, { name: namesOf(room, [claim.seat]) })}</p>
        {!granting && <p class="code">{claim.ticket}</p>}
        <Button onClick={() => ask(null)}>{t("cancel")}</Button>
      </div>
    );
  }
  if (offered.length === 0) return null;
  const refused = offered.some(({ id }) => id === asked);
  const offer = meant
    ? t("claim.is_it_you", { name: meant.name })
    : t(room.you.seats.length > 0 ? "claim.others" : "claim.offer");
  return (
    <div class="reclaim">
      <p class={refused ? "problem" : meant ? undefined : "hint"} role="status">
        {refused ? t("claim.refused") : offer}
      </p>
      <div ref={offers} class="row">
        {(meant ? [meant] : offered).map(({ id, name }) => (
          <Button
            key={id}
            look={meant && "main"}
            onClick={() => ask(id)}
          >
            {t("claim.action", { name })}
          </Button>
        ))}
      </div>
    </div>
  );
}
