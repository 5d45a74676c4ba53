/** The picture on show, as its maker moves it. */

import type { ComponentChildren, Ref } from "preact";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { namesOf } from "../../../ui/seats.ts";
import { LivePicture } from "../LivePicture.tsx";
import type { Props } from "./Table.tsx";

type FramedProps = Props & {
  show: ImagineAtOnce.OnShow;
  figure?: Ref<HTMLElement>;
  children?: ComponentChildren;
};

export function Framed({ session, room, show, figure, children }: FramedProps) {
  return (
    <figure
      ref={figure}
      class="board-space"
      tabIndex={-1}
      aria-label={t("imagine.at_once.picture_by", { name: namesOf(room, [show.maker]) })}
    >
      <LivePicture session={session} round={show.round} scene={show}>{children}</LivePicture>
    </figure>
  );
}

const SPARKS = Array.from({ length: 18 }, (_, n) => ({ "--turn": `${n * 20}deg` }));

/** Bursts over the picture once, and is gone. */
export function Cheer({ words }: { words: string }) {
  return (
    <div class="cheer" aria-hidden="true">
      {SPARKS.map((style, n) => <i key={n} style={style} />)}
      <b data-words={words} />
    </div>
  );
}
