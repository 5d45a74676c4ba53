/** The host's choice of game, as a row of box lids. */

import { t } from "../browser/text.ts";
import { type GameName, gameName, GAMES, screensOf } from "../games/screens.ts";
import type { Session } from "../net/session.ts";
import { Art } from "../ui/Art.tsx";
import { Choice } from "../ui/Choice.tsx";
import { reported } from "../ui/Toast.tsx";

export function GameCover({ game }: { game: GameName }) {
  const { Cover } = screensOf(game);
  return <div class="cover">{Cover ? <Cover /> : <Art name="brand-mark" />}</div>;
}

export function GameTiles({ session, game }: { session: Session; game: GameName }) {
  return (
    <Choice
      label={t("game")}
      value={session.latest("choose_game")?.game ?? game}
      options={GAMES.map((value) => ({
        value,
        label: gameName(value),
        picture: <GameCover game={value} />,
      }))}
      onChange={(game) => reported(session.ask({ type: "choose_game", game }))}
    />
  );
}
