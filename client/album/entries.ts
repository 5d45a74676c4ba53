/** The album's pictures one by one, with the words that go beneath them wherever they are shown. */

import { language, listed, optionalText, t } from "../browser/text.ts";
import type { Album, AlbumGame, AlbumPicture, MessageKey } from "../protocol.gen.ts";

export type Entry = { game: AlbumGame; hung: AlbumPicture; fans: readonly number[] };

const NOBODY: readonly number[] = [];
const MOST_NAMED = 2;

export function entriesOf(album: Album, games = album.games): Entry[] {
  return games.flatMap((game) =>
    game.pictures.map((hung) => ({ game, hung, fans: album.likes[hung.id] ?? NOBODY }))
  );
}

/** Those who played that game, though they may be long gone. */
export function nameIn({ cast }: AlbumGame, seat: number): string {
  return cast.find(({ id }) => id === seat)?.name ?? "";
}

export function titleOf({ game, variant }: AlbumGame): string {
  return [t(`${game}.name` as MessageKey), variant && optionalText(variant)]
    .filter(Boolean).join(" · ");
}

export function byline({ game, hung }: Entry): string {
  return t("album.by", { name: nameIn(game, hung.maker) });
}

export function outcomeOf({ game, hung: { solvers, fouled } }: Entry): string | null {
  const count = solvers.length;
  if (fouled) return t("album.foul");
  if (count === 0) return null;
  if (count > MOST_NAMED) return t("album.many_got_it", { count });
  return t("album.got_it", { count, names: listed(solvers.map((seat) => nameIn(game, seat))) });
}

/** The day on which its first game ended. */
export function dayOf({ games }: Album): string {
  return new Date(games[games.length - 1]!.finished_at)
    .toLocaleDateString(language.value, { dateStyle: "long" });
}

export function fileName({ games }: Album, ending: string): string {
  return `seethrough-album-${games[games.length - 1]!.finished_at.slice(0, 10)}.${ending}`;
}
