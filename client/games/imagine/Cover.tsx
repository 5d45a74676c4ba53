/** A lighthouse made of cards, for the home page and the lesson. */

import cover from "../../../src/seethrough/games/imagine/art/cover.json" with { type: "json" };
import { Board } from "../../pictures/Board.tsx";
import type { Picture } from "../../pictures/picture.ts";
import { flatAt } from "../../pictures/pose.ts";

export const LIGHTHOUSE: Picture = cover.map(({ card, ...pose }, id) => (
  { id, card, pose: { ...flatAt(pose), ...pose }, group: null, colour: null }
));

export function Cover() {
  return (
    <div class="imagine-cover" aria-hidden="true">
      <Board picture={LIGHTHOUSE} />
    </div>
  );
}
