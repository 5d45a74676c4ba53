/** The links before the newest, on a string, under a bead for each link of the whole chain. */

import type { RoomView, Whispers } from "../../../protocol.gen.ts";
import { Fitted, Somebody } from "../../../tv/props.tsx";
import { Face } from "../Links.tsx";
import { billing } from "../story.ts";
import { Hung, keyOf } from "./Links.tsx";

/** In rem. */
const HEIGHT = 19;
const WIDTH = 10.6;
const LETTERS_A_LINE = 20;

function heightOf({ words }: Whispers.Link): number {
  return words === null ? 4.1 : 1.2 + 1.1 * Math.ceil(words.length / LETTERS_A_LINE);
}

/** Long words can overfill the wing. Then the oldest links go, all but the first. */
function fitting(links: readonly Whispers.Link[]): readonly Whispers.Link[] {
  const height = links.reduce((sum, link) => sum + heightOf(link), 0);
  return height <= HEIGHT ? links : fitting(links.filter((_, n) => n !== 1));
}

export function SoFar({ room, scene }: { room: RoomView; scene: Whispers.Revealing }) {
  const { links, length } = scene.chain;
  return (
    <div class="parlour-so-far">
      <h2>
        <Fitted text={billing(scene)} width={14} size={1.5} lines={1} />
      </h2>
      <p class="parlour-beads" aria-hidden="true">
        {Array.from({ length }, (_, n) => <i key={n} data-told={n < links.length || undefined} />)}
      </p>
      <ol>
        {fitting(links.slice(0, -1)).map((link) => (
          <li key={keyOf(link)}>
            {room.classroom && link.words !== null
              ? <Somebody />
              : <Face room={room} link={link} />}
            {link.words === null ? <Hung link={link} /> : (
              <p class="parlour-bubble">
                <Fitted
                  text={link.words}
                  width={WIDTH}
                  size={link.words.length > LETTERS_A_LINE ? 1 : 1.4}
                  lines={1}
                />
              </p>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
