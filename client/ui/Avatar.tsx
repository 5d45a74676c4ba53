/** A seat's face. An animal's drawing leaves its disc unfilled, so that it takes any colour. */

import type { SeatView } from "../protocol.gen.ts";

/** Without a colour, the animal has its own. */
type Face = Pick<SeatView, "id" | "avatar" | "bot"> & { colour?: number | null };

export function Avatar({ seat }: { seat: Face }) {
  return (
    <svg
      class={seat.bot ? `avatar tint-${seat.id % 4}` : "avatar"}
      style={{ fill: `var(--face-${seat.colour ?? seat.avatar})` }}
      aria-hidden="true"
    >
      <use href={`#brand-avatars-${seat.bot ? `bot-${seat.bot}` : seat.avatar}`} />
    </svg>
  );
}
