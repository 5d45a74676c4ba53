/** A game's name: drawn if it has a title among its art, and otherwise written. */

import { type GameName, gameName } from "../games/screens.ts";
import { Art, hasArt } from "../ui/Art.tsx";

export function GameTitle({ game }: { game: GameName }) {
  const art = `brand-title-${game}`;
  return hasArt(art)
    ? <Art class="title" name={art} label={gameName(game)} />
    : <span class="title written">{gameName(game)}</span>;
}
