/** The first three places. Those who are level share a step. */

import type { RoomView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { SideFace, sideName } from "../ui/Side.tsx";
import { type Placed, podium } from "../room/ranking.ts";
import { StarsWon } from "./Stars.tsx";

export function Podium({ room, ranked }: { room: RoomView; ranked: Placed[] }) {
  const steps = podium(ranked).map((sides) => sides.flatMap(figures));
  const count = steps.flat().length;
  return (
    <div
      class="podium"
      aria-hidden="true"
      data-size={count > 9 ? "crowd" : count > 3 ? "full" : "few"}
    >
      {steps.map((sides) => {
        const { place } = sides[0]!;
        return (
          <div key={place} class={`place-${place}`} style={{ "--sharing": sides.length }}>
            <ul>
              {sides.map((side) => (
                <li key={side.seats[0]}>
                  {side.won && <Art class="crown" name="brand-crown" />}
                  <SideFace room={room} side={side} />
                  <bdi>{sideName(room, side)}</bdi>
                </li>
              ))}
            </ul>
            <div class="step">
              {place}
              <StarsWon room={room} seats={sides.flatMap((side) => side.seats)} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

/** A team stands as one, under its emblem. People who played together each show their face. */
function figures(side: Placed): Placed[] {
  return side.team === null ? side.seats.map((seat) => ({ ...side, seats: [seat] })) : [side];
}
