/** A game's name: drawn if its own art or the brand's has a title, and otherwise written. */

import { type GameName, gameName } from "../games/screens.ts";
import { Art, hasArt } from "../ui/Art.tsx";

export function GameTitle({ game }: { game: GameName }) {
  const art = [`${game}-title`, `brand-title-${game}`].find(hasArt);
  return art
    ? <Art class="title" name={art} label={gameName(game)} />
    : <span class="title written">{gameName(game)}</span>;
}
