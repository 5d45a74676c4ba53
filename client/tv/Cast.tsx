/** The players, as characters at the front of the stage. Past eight they are an audience in rows. */

import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import type { RoomView, SeatView, Standing } from "../protocol.gen.ts";
import { ranking } from "../room/ranking.ts";
import { Art } from "../ui/Art.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Icon } from "../ui/Icon.tsx";
import { seatsOf } from "../ui/seats.ts";
import { Emblem, sideName } from "../ui/Side.tsx";
import { discreet, topFew } from "./discretion.ts";

/** What a character is doing. One who is `first` or `right` jumps. */
export type Cue = {
  mood?: "busy" | "done" | "first" | "right" | "wrong" | "out";
  /** Comes out of their mouth. In an audience there is no room for it. */
  says?: string;
  /** A prop that stands in front of them, for which an audience has no room either. */
  holds?: ComponentChildren;
};

type Props = {
  room: RoomView;
  cueOf?(seat: SeatView): Cue | undefined;
  /** What a side has besides its score. */
  heldBy?(side: Standing): ComponentChildren;
};

export const TROUPE = 8;
const LEADERS = 4;
/** In rem. */
const WIDTH = 57;
const WIDEST_PLACE = 10.5;

function castOf(room: RoomView) {
  const { scores } = room.table!;
  const ranked = ranking({ ...scores, winners: null });
  const seats = seatsOf(room, scores.standings.flatMap((side) => side.seats));
  if (room.classroom) seats.sort((a, b) => a.id - b.id);
  const unscored = room.seats.filter((seat) =>
    scores.playing.includes(seat.id) && !seats.includes(seat)
  );
  const everyone = [...seats, ...unscored];
  return { ranked, seats, unscored, everyone };
}

/** Whether each player stands at the front, with room to speak. */
export function isTroupe(room: RoomView): boolean {
  const { ranked, everyone } = castOf(room);
  return everyone.length <= TROUPE && ranked.every(({ team }) => team === null);
}

export function Cast({ room, ...told }: Props) {
  const { ranked: all, seats, unscored, everyone } = castOf(room);
  const ranked = topFew(room, all);
  const cueOf = (seat: SeatView) => discreet(room, told.cueOf?.(seat));
  // What a side holds may be the cards that it took wrongly.
  const heldBy = room.classroom ? undefined : told.heldBy;
  if (isTroupe(room)) {
    const leader = all[1] && all[0]!.score > all[1].score ? ranked[0] : undefined;
    return <Troupe {...{ seats, ranked, leader, cueOf, heldBy }} guests={unscored} />;
  }
  return (
    <div class="tv-cast">
      <ul
        class="tv-audience"
        aria-label={t("players")}
        data-size={everyone.length > 14 ? "full" : "few"}
      >
        {everyone.map((seat) => (
          <li key={seat.id} class="tv-actor" {...marks(seat, cueOf(seat))}>
            <Face seat={seat} cue={cueOf(seat)} />
            <span class="unseen">{seat.name}</span>
          </li>
        ))}
      </ul>
      <ul class="tv-leaders" aria-label={t("scores")}>
        {ranked.map((side, rank) => (
          <li
            key={side.team ?? -side.seats[0]!}
            class={rank < LEADERS ? undefined : "unseen"}
            style={rank < LEADERS
              ? placed(rank, Math.min(LEADERS, ranked.length), 14.2)
              : undefined}
          >
            <Plate name={sideName(room, side)} score={side.score} held={heldBy?.(side)}>
              {side.team !== null && <Emblem team={side.team} />}
            </Plate>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each is moved to its place from the middle, so that one who overtakes is seen to. */
export function placed(rank: number, count: number, widest = WIDEST_PLACE) {
  const width = Math.min(widest, WIDTH / count);
  const transform = `translateX(${(rank - count / 2) * width}rem)`;
  return { width: `${width}rem`, transform };
}

export function marks(seat: SeatView, cue?: Cue) {
  return { "data-seat": seat.id, "data-mood": cue?.mood, "data-away": !seat.present || undefined };
}

type TroupeProps = Omit<Props, "room"> & {
  seats: SeatView[];
  /** Those who play for no score. */
  guests: SeatView[];
  /** Those whose scores are on show. The others stand after them, in the order of `seats`. */
  ranked: Standing[];
  leader?: Standing;
};

function Troupe({ seats, guests, ranked, leader, cueOf, heldBy }: TroupeProps) {
  const order = [
    ...new Set([
      ...ranked.flatMap((side) => side.seats),
      ...[...seats, ...guests].map(({ id }) => id),
    ]),
  ];
  const actor = (seat: SeatView) => {
    const side = ranked.find(({ seats }) => seats.includes(seat.id));
    const cue = cueOf?.(seat);
    const leads = side && side === leader;
    return (
      <li
        key={seat.id}
        class="tv-actor"
        style={placed(order.indexOf(seat.id), order.length)}
        {...marks(seat, cue)}
      >
        <Face seat={seat} cue={cue} crowned={leads && !cue?.says} />
        {cue?.holds}
        <Plate name={seat.name} score={side?.score} held={side && heldBy?.(side)} />
        {cue?.says && <q key={cue.says} class="tv-says" dir="auto">{cue.says}</q>}
      </li>
    );
  };
  return (
    <div class="tv-cast">
      <ul class="tv-troupe" aria-label={t("scores")}>{seats.map(actor)}</ul>
      {guests.length > 0 && <ul class="tv-troupe" aria-label={t("players")}>{guests.map(actor)}
      </ul>}
    </div>
  );
}

export function Face({ seat, cue, crowned }: { seat: SeatView; cue?: Cue; crowned?: boolean }) {
  const ticked = !cue?.says && ["done", "first", "right"].includes(cue?.mood ?? "");
  return (
    <span class="tv-face">
      <Avatar seat={seat} />
      {crowned && <Art class="tv-crown" name="brand-crown" />}
      {ticked && <Icon of={Check} />}
    </span>
  );
}

type PlateProps = {
  name: string;
  score?: number;
  held?: ComponentChildren;
  children?: ComponentChildren;
};

export function Plate({ name, score, held, children }: PlateProps) {
  return (
    <span class="tv-plate">
      {children}
      <bdi title={name}>{name}</bdi>
      {held && <span class="tv-held">{held}</span>}{" "}
      {score !== undefined && <b key={score}>{score}</b>}
    </span>
  );
}
