/** An umbrella that has turned into a jellyfish, for the home page and the lesson. */

import cover from "../../../src/seethrough/games/whispers/art/cover.json" with { type: "json" };
import { Board } from "../../pictures/Board.tsx";
import { type Picture, readPicture } from "../../pictures/picture.ts";
import { flatAt, toWire } from "../../pictures/pose.ts";

function pictureOf(cards: typeof cover.umbrella): Picture {
  return readPicture(
    cards.map((
      { card, ...pose },
      id,
    ) => [id, card, toWire({ ...flatAt(pose), ...pose }), null, null]),
  );
}

export const UMBRELLA = pictureOf(cover.umbrella);
export const JELLYFISH = pictureOf(cover.jellyfish);

export function Cover() {
  return (
    <div class="whispers-cover" aria-hidden="true">
      <Board picture={UMBRELLA} />
      <Board picture={JELLYFISH} />
      <b>?</b>
    </div>
  );
}
