/** Pictures that have been shown, to look at and like. */

import { useMemo } from "preact/hooks";
import { t } from "../../../browser/text.ts";
import { Board } from "../../../pictures/Board.tsx";
import { Meaning } from "../../../pictures/Meaning.tsx";
import { readPicture } from "../../../pictures/picture.ts";
import type { ImagineAtOnce, RoomView } from "../../../protocol.gen.ts";
import { useFocus } from "../../../ui/focus.ts";
import { namesOf } from "../../../ui/seats.ts";
import { Like, Likes } from "./Like.tsx";
import type { Props } from "./Table.tsx";

type FinishedProps = Props & { seat?: number; pictures: readonly ImagineAtOnce.Finished[] };

export function Finished(props: FinishedProps) {
  const { room, view: { scene }, seat, pictures } = props;
  const heading = useFocus<HTMLHeadingElement>();
  const count = scene.type === "showing" ? scene.circles - scene.through : 0;
  return (
    <section class="finished" tabIndex={0} aria-label={t("imagine.at_once.recap")}>
      {seat !== undefined && <h2 ref={heading} tabIndex={-1}>{t("imagine.at_once.like_them")}</h2>}
      <p class="hint">
        {count ? t("imagine.at_once.still_guessing", { count }) : t("imagine.at_once.next")}
      </p>
      <ul>
        {pictures.map((finished) => (
          <li key={finished.maker}>
            <Still finished={finished} />
            <Caption room={room} of={finished} />
            {seat === undefined
              ? <Likes likes={finished.likes} />
              : <Like {...props} seat={seat} of={finished} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Still({ finished }: { finished: ImagineAtOnce.Finished }) {
  return <Board picture={useMemo(() => readPicture(finished.picture), [])} />;
}

type Captioned = Pick<ImagineAtOnce.Finished, "answer" | "clue" | "meaning" | "maker">;

export function Caption({ room, of }: { room: RoomView; of: Captioned }) {
  const { answer, clue, maker } = of;
  const words = answer ?? t("imagine.clue", { clue });
  return (
    <div class="caption">
      <bdi style={{ "--letters": words.length }}>{words}</bdi>
      <Meaning of={of.meaning} /> <small>{t("imagine.by", { name: namesOf(room, [maker]) })}</small>
    </div>
  );
}
