/** A picture's likes. Anyone but its maker can add one. */

import { Heart } from "lucide";
import { play } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { reported } from "../../../ui/Toast.tsx";
import type { SeatedProps } from "./Table.tsx";

type Liked = { maker: number; likes: readonly number[] };

export function Like({ session, view: { round }, seat, of }: SeatedProps & { of: Liked }) {
  const { maker, likes } = of;
  if (maker === seat) return <Likes likes={likes} />;
  function like() {
    play("tap");
    reported(session.move(seat, { type: "imagine.like", round, maker }));
  }
  return (
    <button
      type="button"
      class="button like"
      aria-label={t("imagine.at_once.like")}
      title={t("imagine.at_once.likes", { count: likes.length })}
      aria-pressed={likes.includes(seat)}
      // The focus stays in the guess box, so the keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
      onClick={like}
    >
      <Icon of={Heart} />
      {likes.length || null}
    </button>
  );
}

export function Likes({ likes: { length: count } }: Pick<Liked, "likes">) {
  if (count === 0) return null;
  return (
    <b key={count} class="likes" role="img" aria-label={t("imagine.at_once.likes", { count })}>
      <Icon of={Heart} />
      {count}
    </b>
  );
}
