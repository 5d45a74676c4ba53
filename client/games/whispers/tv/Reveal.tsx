/** The reveal: the chain so far, its newest picture in the spotlight, and whoever has the floor. */

import { Announced } from "../../../browser/Announced.tsx";
import { play } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import { Rebuilding } from "../../../pictures/building/Rebuilding.tsx";
import type { RoomView, Whispers } from "../../../protocol.gen.ts";
import { Banner, Fitted, Frame, Portrait, Sign, Wings } from "../../../tv/props.tsx";
import { namesOf, seatsOf } from "../../../ui/seats.ts";
import { REBUILD_MS, useSounds } from "../pacing.ts";
import { billing, credit } from "../story.ts";
import { Hearts, keyOf } from "./Links.tsx";
import { SoFar } from "./SoFar.tsx";
import { Verdict } from "./Verdict.tsx";

export function Reveal({ room, scene }: { room: RoomView; scene: Whispers.Revealing }) {
  const { chain, among, place } = scene;
  const { links } = chain;
  useSounds(chain);
  if (chain.outcome) return <Verdict room={room} chain={chain} />;

  const latest = links.at(-1)!;
  const picture = links.filter(({ words }) => words === null).at(-1);
  const floor = latest.words === null
    ? <Builder key={keyOf(latest)} room={room} links={links} />
    : <Speaker key={keyOf(latest)} room={room} links={links} width={picture ? 15 : 22.8} />;
  const banner = among === "best" ? billing(scene) : place === 1 && t("whispers.tv.reveal");
  return (
    <div key={chain.number} class="parlour-reveal" data-opening={!picture || undefined}>
      <Wings left={<SoFar room={room} scene={scene} />} right={picture && floor}>
        {picture
          ? (
            <div key={keyOf(picture)} class="parlour-picture">
              <Frame>
                <Rebuilding
                  picture={picture.picture}
                  within={REBUILD_MS}
                  onLaid={() => play("flip")}
                />
              </Frame>
              <Hearts link={picture} />
            </div>
          )
          : floor}
      </Wings>
      {links.length === 1 && banner && <Banner>{banner}</Banner>}
    </div>
  );
}

type FloorProps = { room: RoomView; links: readonly Whispers.Link[] };

function creditFor({ room, links }: FloorProps): string {
  return credit((seats) => namesOf(room, seats) || t("tv.somebody"), links, links.at(-1)!);
}

function Builder(props: FloorProps) {
  const { room, links } = props;
  const source = links.filter(({ words }) => words !== null).at(-1);
  return (
    <div class="parlour-builder">
      {seatsOf(room, [links.at(-1)!.seat]).map((seat) => (
        <Portrait key={seat.id} seat={seat} caption={creditFor(props)} />
      ))}
      {source && (
        <Sign label={t("whispers.tv.from")}>
          <Fitted text={source.translation ?? source.words!} width={14} size={2.4} lines={3} />
        </Sign>
      )}
    </div>
  );
}

/**
 * The words burst from their author, who trembles with them first. They finish the caption's
 * sentence, and so hang under it. `width` is in rem.
 */
function Speaker(props: FloorProps & { width: number }) {
  const { room, links, width } = props;
  const link = links.at(-1)!;
  const { translation } = link;
  const said = <Fitted text={link.words!} width={width} size={width > 20 ? 4.6 : 3.8} lines={4} />;
  return (
    <div class="parlour-speaker">
      <Portrait seat={seatsOf(room, [link.seat])[0]} caption={creditFor(props)} />
      <p class="parlour-bubble">
        {translation ? said : <Announced>{said}</Announced>}
        {translation && (
          <small dir="auto">
            <Announced>{translation}</Announced>
          </small>
        )}
        {link.meaning && <Fitted text={link.meaning} width={width} size={1.8} lines={4} />}
        <Hearts link={link} />
      </p>
    </div>
  );
}
