/** A game's name: drawn if its art has a title, and otherwise written. */

import { type GameName, gameName } from "../games/screens.ts";
import { Art, hasArt } from "../ui/Art.tsx";

export function GameTitle({ game }: { game: GameName }) {
  const art = `${game}-title`;
  return hasArt(art)
    ? <Art class="title" name={art} label={gameName(game)} />
    : <span class="title written">{gameName(game)}</span>;
}
