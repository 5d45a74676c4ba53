/** News of a seat that is changing devices, or of a newcomer. It lies along the top bar. */

import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import type { Request, Session } from "../net/session.ts";
import type { Newcomer, RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { useLater } from "../ui/Later.tsx";
import { topmostModal } from "../ui/modal.ts";
import { namesOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";
import { movedSeat } from "./MovedSeat.tsx";
import { ownClaim, seatsOnOffer } from "./Reclaim.tsx";

export function SeatNews({ session, room }: { session: Session; room: RoomView }) {
  const [dismissed, setDismissed] = useState(false);
  const send = (request: Request) => () => reported(session.ask(request));

  const [asked] = room.you.host ? room.you.claims : [];
  if (asked) {
    const answer = (allow: boolean) => send({ type: "answer_claim", ...asked, allow });
    const name = namesOf(room, [asked.seat]);
    return (
      <Strip key={asked.ticket} says={t("claim.question", { name, ticket: asked.ticket })}>
        <Button onClick={answer(true)}>{t("claim.allow")}</Button>
        <IconButton icon={X} label={t("claim.refuse")} onClick={answer(false)} />
      </Strip>
    );
  }

  const waiting = room.classroom?.console?.waiting;
  if (waiting?.length) return <Newcomers session={session} waiting={waiting} />;

  // The lobby and the menu say the rest themselves, at more length.
  if (dismissed || !room.table || topmostModal.value) return null;
  const dismiss = <IconButton icon={X} label={t("close")} onClick={() => setDismissed(true)} />;
  if (movedSeat(room)) {
    return (
      <Strip says={t("moved")}>
        <Button onClick={send({ type: "take_back" })}>{t("moved.take_back")}</Button>
        {dismiss}
      </Strip>
    );
  }
  const [next] = room.you.seats.length > 0 ? seatsOnOffer(room) : [];
  if (!next) return null;
  const claim = ownClaim(room);
  return (
    <Strip says={claim ? t("claim.tell", { ticket: claim.ticket }) : t("claim.others")}>
      {!claim && (
        <Button onClick={send({ type: "claim", seat: next.id })}>
          {t("claim.action", { name: next.name })}
        </Button>
      )}
      {dismiss}
    </Strip>
  );
}

function Newcomers(props: { session: Session; waiting: readonly Newcomer[] }) {
  const part = useLater(() => fetchPart("classroom", import("../classroom/Door.tsx")));
  return typeof part === "string" ? null : <part.Door {...props} />;
}

type StripProps = { says: string; label?: string; children: ComponentChildren };

export function Strip({ says, label = t("claim.title"), children }: StripProps) {
  return (
    <section class="claim" aria-label={label}>
      <p role="alert">{says}</p>
      {children}
    </section>
  );
}
