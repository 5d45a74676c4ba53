/** A chain's words, pictures and likes, as props. */

import { Heart } from "lucide";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { play } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import { Board } from "../../../pictures/Board.tsx";
import { readPicture } from "../../../pictures/picture.ts";
import type { RoomView, Whispers } from "../../../protocol.gen.ts";
import { Plate } from "../../../tv/Cast.tsx";
import { Fitted, Frame } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { seatsOf } from "../../../ui/seats.ts";

export const keyOf = ({ chain, index }: Whispers.Link) => `${chain}/${index}`;

/** A picture that is already whole. */
export function Hung({ link }: { link: Whispers.Link }) {
  const picture = useMemo(() => readPicture(link.picture), [keyOf(link)]);
  return (
    <Frame>
      <Board picture={picture} />
    </Frame>
  );
}

export function Hearts({ link: { likes } }: { link: Whispers.Link }) {
  const before = useRef(likes);
  useEffect(() => {
    if (likes > before.current) play("like");
    before.current = likes;
  }, [likes]);
  if (likes === 0) return null;
  return (
    <span
      key={likes}
      class="parlour-hearts"
      role="img"
      aria-label={t("whispers.likes", { count: likes })}
    >
      <Icon of={Heart} />
      {likes}
    </span>
  );
}

/** One link over its maker's name. It is `width` rem wide. */
export function Tile(props: { room: RoomView; link: Whispers.Link; width: number }) {
  const { room, link, width } = props;
  return (
    <figure class="parlour-tile" style={{ width: `${width}rem` }}>
      <div style={{ height: `${width}rem` }}>
        {link.words === null ? <Hung link={link} /> : (
          <p class="parlour-bubble">
            <Fitted text={link.words} width={width - 1} size={2.2} lines={4} />
          </p>
        )}
        <Hearts link={link} />
      </div>
      <figcaption>
        {seatsOf(room, [link.seat]).map((seat) => (
          <Plate key={seat.id} name={seat.name}>
            <Avatar seat={seat} />
          </Plate>
        ))}
      </figcaption>
    </figure>
  );
}
