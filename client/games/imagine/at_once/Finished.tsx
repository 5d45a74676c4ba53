/** Pictures that have been shown: to look at and like on a phone, and the best liked on the TV. */

import { useMemo, useState } from "preact/hooks";
import { t } from "../../../browser/text.ts";
import { Board } from "../../../pictures/Board.tsx";
import { readPicture } from "../../../pictures/picture.ts";
import type { ImagineAtOnce, RoomView } from "../../../protocol.gen.ts";
import { useFocus } from "../../../ui/focus.ts";
import { namesOf } from "../../../ui/seats.ts";
import { MOST_HUNG, rowsOfPictures } from "./hanging.ts";
import { Like, Likes } from "./Like.tsx";
import type { SeatedProps } from "./Table.tsx";

type Pictures = { room: RoomView; pictures: readonly ImagineAtOnce.Finished[] };

export function Finished(props: SeatedProps & Pictures) {
  const { room, view: { scene }, pictures } = props;
  const heading = useFocus<HTMLHeadingElement>();
  const count = scene.type === "showing" ? scene.circles - scene.through : 0;
  return (
    <section class="finished" tabIndex={0} aria-label={t("imagine.at_once.recap")}>
      <h2 ref={heading} tabIndex={-1}>{t("imagine.at_once.like_them")}</h2>
      <p class="hint">
        {count ? t("imagine.at_once.still_guessing", { count }) : t("imagine.at_once.next")}
      </p>
      <ul>
        {pictures.map((finished) => (
          <li key={finished.maker}>
            <Still finished={finished} />
            <Caption room={room} finished={finished} />
            <Like {...props} of={finished} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Favourites({ room, pictures }: Pictures) {
  // Chosen once, or each new like would shuffle the wall.
  const [makers] = useState(() =>
    [...pictures]
      .sort((a, b) => b.likes.length - a.likes.length || b.solvers.length - a.solvers.length)
      .slice(0, MOST_HUNG).map(({ maker }) => maker)
  );
  const hung = makers.flatMap((maker) => pictures.filter((each) => each.maker === maker));
  return (
    <ul class="wall" style={rowsOfPictures(hung.length)}>
      {hung.map((finished) => (
        <li key={finished.maker}>
          <div class="board-space">
            <Still finished={finished} />
          </div>
          <Caption room={room} finished={finished} />
          <Likes likes={finished.likes} />
        </li>
      ))}
    </ul>
  );
}

function Still({ finished }: { finished: ImagineAtOnce.Finished }) {
  return <Board picture={useMemo(() => readPicture(finished.picture), [])} />;
}

function Caption({ room, finished }: { room: RoomView; finished: ImagineAtOnce.Finished }) {
  const { answer, clue, maker } = finished;
  const words = answer ?? t("imagine.clue", { clue });
  return (
    <div class="caption">
      <bdi style={{ "--letters": words.length }}>{words}</bdi>{" "}
      <small>{t("imagine.by", { name: namesOf(room, [maker]) })}</small>
    </div>
  );
}
