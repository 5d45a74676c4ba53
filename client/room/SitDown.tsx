/** Seats someone at this device: under a new name, or in the seat that they had before. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";
import { lastName } from "../net/identity.ts";
import type { Request, Session } from "../net/session.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { InClass } from "./Classroom.tsx";
import { NameForm } from "./NameForm.tsx";
import { ownClaim, Reclaim, seatsOnOffer } from "./Reclaim.tsx";

const NAMES = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

type Props = { session: Session; room: RoomView };

export function SitDown(props: Props) {
  return props.room.classroom
    ? <InClass part="Arrival" needed {...props} />
    : <SeatForm {...props} ask={(request) => props.session.ask(request)} />;
}

type FormProps = Props & {
  ask(request: Request): Promise<string | null>;
  /** Takes the place of the question about their name. */
  children?: ComponentChildren;
};

export function SeatForm({ session, room, ask, children }: FormProps) {
  const [meant, setMeant] = useState<SeatView>();
  const seated = room.you.seats.length > 0;
  const closed = whyClosed(room);

  async function sit(name: string) {
    setMeant(undefined);
    const refusal = await ask({ type: seated ? "add_player" : "join", name });
    if (!refusal && !seated) lastName.value = name.trim();
    if (refusal !== "name_taken") return refusal;
    const theirs = seatsOnOffer(room).find((seat) => NAMES.compare(seat.name, name) === 0);
    setMeant(theirs);
    return theirs ? null : refusal;
  }

  return (
    <>
      {!ownClaim(room) &&
        (closed ? <p role="alert">{refusalText(closed)}</p> : children || (
          <NameForm
            label={t(seated ? "name" : "your_name")}
            first={seated ? "" : lastName.value}
            action={t(seated ? "add" : "join")}
            look="main"
            submit={sit}
          />
        ))}
      <Reclaim session={session} room={room} meant={meant} />
    </>
  );
}

function whyClosed({ you, locked, free_seats }: RoomView): string | null {
  if (you.removed) return you.seats.length > 0 ? "screen_barred" : "removed";
  if (locked && !you.host && !you.owner) return "room_locked";
  return free_seats === 0 ? "room_full" : null;
}
