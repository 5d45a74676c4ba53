/** The evening's best liked picture and its funniest guess, which stand beside the podium. */

import { Heart } from "lucide";
import { useMemo } from "preact/hooks";
import { entriesOf, type Entry, nameIn } from "../album/entries.ts";
import { t } from "../browser/text.ts";
import { Board } from "../pictures/Board.tsx";
import { readPicture } from "../pictures/picture.ts";
import type { Album, RoomView } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";
import { Fitted, Sign } from "./props.tsx";

export function Highlights({ room, album }: { room: RoomView; album: Album | null }) {
  const entries = album ? entriesOf(album) : [];
  const [liked] = entries.filter(({ fans, hung }) => fans.length > 0 && !hung.fouled)
    .sort((a, b) => b.fans.length - a.fans.length);
  const guessed = entries.find(({ hung }) => hung.id === album?.best_guess);
  const guess = guessed?.hung.guesses[0];
  return (
    <div class="tv-highlights">
      {liked && <BestLiked key={liked.hung.id} entry={liked} />}
      {guess && (
        <Sign label={t("album.best_guess")} look="ink">
          <Fitted
            text={t("album.guess", { text: guess.text })}
            width={10.5}
            size={1.45}
            lines={3}
          />
          {!room.classroom && (
            <span class="tv-credit">
              <Fitted text={nameIn(guessed.game, guess.seat)} width={10.5} size={1.1} lines={1} />
            </span>
          )}
        </Sign>
      )}
    </div>
  );
}

function BestLiked({ entry }: { entry: Entry }) {
  const { game, hung } = entry;
  return (
    <section>
      <h2>{t("album.best_liked")}</h2>
      <div class="tv-postcard">
        <Board picture={useMemo(() => readPicture(hung.picture), [])} />
        <p class="tv-credit">
          <Fitted text={nameIn(game, hung.maker)} width={6.4} size={1.3} />
          <Hearts entry={entry} />
        </p>
      </div>
    </section>
  );
}

export function Hearts({ entry: { fans: { length: count } } }: { entry: Entry }) {
  if (count === 0) return null;
  return (
    <b key={count} class="tv-hearts" role="img" aria-label={t("album.likes", { count })}>
      <Icon of={Heart} />
      {count}
    </b>
  );
}
