/** While a crowd looks at its own chains, the pictures that it likes best are hung on the wall. */

import { Heart } from "lucide";
import { useMusic } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { RoomView, Whispers } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { keyOf, Tile } from "./Links.tsx";

const PLACES = 3;
/** In rem. */
const WIDTH = 15.5;

export function Favourites({ room, links }: { room: RoomView; links: readonly Whispers.Link[] }) {
  useMusic("lobby");
  return (
    <div class="parlour-favourites">
      <h2>{t("whispers.favourites")}</h2>
      <p>{t("whispers.tv.look")}</p>
      <div class="parlour-strip">
        {links.map((link) => <Tile key={keyOf(link)} room={room} link={link} width={WIDTH} />)}
        {Array.from(
          { length: PLACES - links.length },
          (_, n) => (
            <i key={n} style={{ width: `${WIDTH}rem`, height: `${WIDTH}rem` }}>
              <Icon of={Heart} />
            </i>
          ),
        )}
      </div>
    </div>
  );
}
