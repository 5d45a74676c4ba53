/** The reveal: each link comes into the spotlight beside the one that it was made from. */

import { SkipForward } from "lucide";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import { Rebuilding } from "../../pictures/building/Rebuilding.tsx";
import type { RoomView, Whispers } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useFocus } from "../../ui/focus.ts";
import { namesOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Face, type Liker, Likes, Made, Strip, Verdict } from "./Links.tsx";
import { REBUILD_MS, SUSPENSE_MS, useSounds } from "./pacing.ts";
import { credit, described, ends, type Names } from "./story.ts";

type Props = TableProps<Whispers.View>;

const namer = (room: RoomView): Names => (seats) => namesOf(room, seats);

function liker({ session, room, view: { round } }: Props): Liker | undefined {
  const [seat] = room.you.seats;
  if (seat === undefined) return;
  return ({ chain, index, liked }) => {
    play("tap");
    session.move(seat, { type: "whispers.like", round, chain, link: index, on: !liked });
  };
}

export function Reveal(props: Props & { chain: Whispers.Chain }) {
  const { room, chain } = props;
  const { links, outcome } = chain;
  const latest = links.at(-1)!;
  const source = links.filter(({ words }) => (words === null) !== (latest.words === null)).at(-1);
  const like = liker(props);
  const stage = useFocus<HTMLDivElement>();
  useSounds(chain);
  const [first, last] = ends(chain);
  return (
    <div ref={stage} class="telling" tabIndex={-1} style={{ "--suspense": `${SUSPENSE_MS}ms` }}>
      <p class="unseen" role="status">
        {outcome
          ? `${first} ${t("whispers.became")} ${last ?? "?"}. ${t(`whispers.outcome.${outcome}`)}`
          : `${credit(namer(room), links, latest)}: ${described(latest)}`}
      </p>
      {outcome
        ? (
          <div key={chain.number} class="ending">
            <Verdict chain={chain} />
            <Strip room={room} names={namer(room)} links={links} like={like} />
          </div>
        )
        : (
          <div class="act" data-now={latest.words === null ? "picture" : "words"}>
            {source && <Turn room={room} links={links} link={source} like={like} />}
            <Turn key="latest" room={room} links={links} link={latest} like={like} />
          </div>
        )}
      <footer>
        <Beads room={room} chain={chain} />
        <Next {...props} />
      </footer>
    </div>
  );
}

type TurnProps = {
  room: RoomView;
  links: readonly Whispers.Link[];
  link: Whispers.Link;
  like?: Liker;
};

function Turn({ room, links, link, like }: TurnProps) {
  const fresh = link === links.at(-1);
  const key = `${link.chain}/${link.index}`;
  return (
    <figure class={fresh ? "turn fresh" : "turn"} data-words={link.words !== null || undefined}>
      <figcaption key={`by ${key}`}>
        <Face room={room} link={link} />
        <span>{credit(namer(room), links, link)}</span>
      </figcaption>
      <div key={key} class="made">
        {fresh && link.words === null
          ? (
            <Rebuilding
              picture={link.picture}
              within={REBUILD_MS}
              onLaid={() => play("flip")}
            />
          )
          : <Made link={link} />}
      </div>
      <Likes room={room} link={link} like={like} />
    </figure>
  );
}

/** How far the chain has come: a face for each link so far, and a blank for each to come. */
function Beads({ room, chain }: { room: RoomView; chain: Whispers.Chain }) {
  const steps = chain.links.filter(({ chosen }, n) => !chosen || n === chain.links.length - 1);
  const coming = chain.length - chain.links.length - (steps.at(-1)?.chosen ? 1 : 0);
  return (
    <div class="beads" aria-hidden="true">
      {steps.map((link) => <Face key={link.seat} room={room} link={link} />)}
      {Array.from({ length: coming }, (_, n) => <i key={`coming ${n}`}>?</i>)}
    </div>
  );
}

function Next({ session, room, view: { round } }: Props) {
  if (!room.you.host) return null;
  const skip = () => reported(session.ask({ type: "skip", game_number: room.game_number, round }));
  return <Button icon={SkipForward} onClick={skip}>{t("whispers.next")}</Button>;
}

/** While a crowd looks at its own chains, the other screens show what it likes best. */
export function Favourites(props: Props & { links: readonly Whispers.Link[] }) {
  const { room, links } = props;
  return (
    <div class="telling">
      <div class="ending favourites">
        <h2>{t("whispers.favourites")}</h2>
        {links.length > 0
          ? <Strip room={room} names={namer(room)} links={links} like={liker(props)} />
          : <p class="bubble">{t("whispers.favourites.none")}</p>}
      </div>
      <footer>
        <Next {...props} />
      </footer>
    </div>
  );
}
