/** A chain's links, one by one or all in a row, each with its maker and its likes. */

import { Heart, MoveRight } from "lucide";
import { useId, useMemo } from "preact/hooks";
import { t } from "../../browser/text.ts";
import { Board } from "../../pictures/Board.tsx";
import { Meaning } from "../../pictures/Meaning.tsx";
import { readPicture } from "../../pictures/picture.ts";
import type { RoomView, Whispers } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { credit, ends, type Names } from "./story.ts";

export type Liker = (link: Whispers.Link) => void;
type Props = { room: RoomView; link: Whispers.Link };

export function Face({ room, link }: Props) {
  return <>{seatsOf(room, [link.seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}</>;
}

/** A link's words, or its picture at rest. */
export function Made({ link }: { link: Whispers.Link }) {
  const picture = useMemo(() => readPicture(link.picture), [link.chain, link.index]);
  if (link.words === null) return <Board picture={picture} />;
  const longest = Math.max(...link.words.split(" ").map((word) => word.length));
  // About how many letters its longest line has, by which its type is sized.
  const across = Math.max(6, Math.min(longest, 16), 1.7 * Math.sqrt(link.words.length));
  const aside = link.translation ?? link.meaning;
  return (
    <p class="bubble" style={{ "--across": across + (aside ? 2 + aside.length / 20 : 0) }}>
      <b dir="auto">{link.words}</b> {link.translation && <small>{link.translation}</small>}
      <Meaning of={link.meaning} />
    </p>
  );
}

/** A button for a player who may like the link, and otherwise only the count. */
export function Likes({ room, link, like }: Props & { like?: Liker }) {
  const id = useId();
  const count = (
    <span class="likes">
      <Icon of={Heart} />
      <b key={link.likes} aria-hidden="true">{link.likes || ""}</b>
      <span id={id} class="unseen">{t("whispers.likes", { count: link.likes })}</span>
    </span>
  );
  if (!like || link.chosen || room.you.seats.includes(link.seat)) {
    return link.likes > 0 ? count : null;
  }
  return (
    <button
      type="button"
      class="like"
      aria-label={t("whispers.like")}
      aria-describedby={id}
      aria-pressed={link.liked}
      onClick={() => like(link)}
    >
      {count}
    </button>
  );
}

type StripProps = { room: RoomView; names: Names; links: readonly Whispers.Link[]; like?: Liker };

/** One tile for each step. The words that began the chain are left to the verdict above it. */
export function Strip({ room, names, links: all, like }: StripProps) {
  const links = all.filter(({ chosen }) => !chosen);
  return (
    <div class="strip" style={{ "--links": links.length }}>
      {links.map((link, n) => (
        <figure key={`${link.chain}/${link.index}`} style={{ "--n": n }}>
          <figcaption>
            <Face room={room} link={link} />
            <span>{credit(names, links, link)}</span>
          </figcaption>
          <div class="made">
            <Made link={link} />
          </div>
          <Likes room={room} link={link} like={like} />
        </figure>
      ))}
    </div>
  );
}

/** The first words beside the last, and whether they are the same. */
export function Verdict({ chain }: { chain: Whispers.Chain }) {
  const [first, last] = ends(chain);
  return (
    <div
      class="fate"
      data-outcome={chain.outcome}
      style={{ "--letters": first.length + (last?.length ?? 0) }}
    >
      <p>
        <b dir="auto">{first}</b>{" "}
        <span role="img" aria-label={t("whispers.became")}>
          <Icon of={MoveRight} />
        </span>{" "}
        <b dir="auto">{last ?? "?"}</b>
      </p>
      <p class="stamp">
        {t(`whispers.outcome.${chain.outcome!}`)}{" "}
        {chain.outcome === "survived" && <small>{t("whispers.point_each")}</small>}
      </p>
    </div>
  );
}
