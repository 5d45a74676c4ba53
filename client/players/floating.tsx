/** Reactions float up from their senders, on a layer of their own, so that nothing else is redrawn. */

import { signal } from "@preact/signals";
import { render } from "preact";
import { onTv } from "../browser/address.ts";
import type { Session } from "../net/session.ts";
import type { Reaction, SeatView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { loadReactionArt } from "./art.ts";

const SHOWS_MS = 2400;
const MOST_ON_A_TV = 14;
const MOST_ON_A_PHONE = 3;
const SWAYS = 4;

/** `signed` is for a sender who is not on the screen, and whose face therefore goes with it. */
type Place = { left: number; top: number; signed: boolean };
type Floater = Place & { key: number; kind: Reaction["kind"]; seat: SeatView };

const floaters = signal<readonly Floater[]>([]);
const layer = document.body.appendChild(document.createElement("div"));
let count = 0;

export async function float(session: Session, { seat: id, kind }: Reaction): Promise<void> {
  await loadReactionArt();
  const seat = session.view.value?.seats.find((seat) => seat.id === id);
  const shown = floaters.value;
  if (!seat || shown.length >= (onTv.value ? MOST_ON_A_TV : MOST_ON_A_PHONE)) return;
  const place = placeOf(id);
  if (!place) return;
  const floater = { key: count++, kind, seat, ...place };
  floaters.value = [...shown, floater];
  setTimeout(() => floaters.value = floaters.value.filter((other) => other !== floater), SHOWS_MS);
  render(<Floaters session={session} />, layer);
}

function placeOf(seat: number): Place | undefined {
  const face = middleOf(`[data-seat="${seat}"] .avatar, [data-seats="${seat}"] .avatar`);
  if (face) return { ...face, signed: false };
  // Each seat has its own spot along the front of the stage.
  const spot = { left: innerWidth * (0.12 + (seat * 0.29) % 0.76), top: innerHeight * 0.9 };
  const otherwise = onTv.value ? spot : middleOf(".react");
  return otherwise && { ...otherwise, signed: true };
}

/** Of the lowest one in view, since a face may also be in the spotlight. */
function middleOf(selector: string) {
  return Array.from(document.querySelectorAll(selector), (each) => each.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 1 && top >= 0 && bottom <= innerHeight)
    .map(({ left, top, width, height }) => ({ left: left + width / 2, top: top + height / 2 }))
    .sort((one, other) => other.top - one.top)[0];
}

/** Those of a seat that has been hushed go at once, so that none drifts over a race. */
function Floaters({ session }: { session: Session }) {
  const room = session.view.value;
  const allowed = floaters.value.filter(({ seat }) =>
    room?.reactions && !room.hushed.includes(seat.id)
  );
  return (
    <div class="floaters" aria-hidden="true">
      {allowed.map(({ key, kind, seat, left, top, signed }) => (
        <span
          key={key}
          class="floater"
          data-sway={key % SWAYS}
          data-signed={signed || undefined}
          style={{ left: `${left}px`, top: `${top}px` }}
        >
          <Art class="floater-art" name={`reactions-${kind}`} />
          {signed && <Avatar seat={seat} />}
        </span>
      ))}
    </div>
  );
}
