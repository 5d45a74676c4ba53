/** A seat's face. */

import type { SeatView } from "../protocol.gen.ts";
import { Art } from "./Art.tsx";

export function Avatar({ seat }: { seat: SeatView }) {
  return (
    <Art
      class={seat.bot ? `avatar tint-${seat.id % 4}` : "avatar"}
      name={`brand-avatars-${seat.bot ? `bot-${seat.bot}` : seat.avatar}`}
    />
  );
}
