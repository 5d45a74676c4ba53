/** While the pictures are secret: everybody at an easel, which is wrapped up when they are done. */

import { useEffect } from "preact/hooks";
import { Announced } from "../../../../browser/Announced.tsx";
import { play, useMusic } from "../../../../browser/sound.ts";
import { t } from "../../../../browser/text.ts";
import { CardFace } from "../../../../pictures/Board.tsx";
import { CARDS } from "../../../../pictures/box.ts";
import type { ImagineAtOnce, RoomView } from "../../../../protocol.gen.ts";
import { type Cue, Face, isTroupe, marks, Plate } from "../../../../tv/Cast.tsx";
import { Clock, Fitted, Sign } from "../../../../tv/props.tsx";
import { seatsOf } from "../../../../ui/seats.ts";
import { useCue } from "../cues.ts";
import type { Props } from "../Table.tsx";

type Making = ImagineAtOnce.Making;

/** The room for benches, and the size of one, in rem and in its own units. */
const [WIDTH, HEIGHT, BENCH] = [56, 22.4, 17];
const MOST_IN_A_ROW = 10;
/** So many easels have room for three cards in the air. More would also tire a slow TV. */
const MOST_JUGGLERS = 16;

/** A troupe builds where it stands. An audience comes up to benches. */
export function hasBenches(room: RoomView): boolean {
  return !isTroupe(room);
}

export function Workshop(props: Props & { scene: Making; round: string }) {
  const { session, room, scene, round } = props;
  const { choosing, builders, done, until, latest } = scene;
  const title = t(choosing ? "imagine.at_once.all_choose" : "imagine.at_once.all_build");
  useMusic("building");
  useEffect(() => play("round"), []);
  useCue("pop", done.length);
  return (
    <div class="workshop">
      <header>
        <Sign look="green" label={round}>
          <b key={done.length} role="status">
            {t("pictures.done_count", { count: done.length, all: builders.length })}
          </b>
        </Sign>
        <h2 key={title}>
          <Announced>
            <Fitted text={title} width={28} size={3} lines={1} />
          </Announced>
        </h2>
        <Clock key={choosing} session={session} until={until} latest={latest} />
      </header>
      {hasBenches(room) && <Benches room={room} scene={scene} />}
    </div>
  );
}

function Benches({ room, scene }: { room: RoomView; scene: Making }) {
  const count = scene.builders.length;
  const rows = Math.max(Math.ceil(count / MOST_IN_A_ROW), count > 7 ? 2 : 1);
  const width = WIDTH / Math.ceil(count / rows);
  // Each row leaves 1.2 rem for a name.
  const unit = Math.min(0.9, width / 12, (HEIGHT / rows - 1.2) / (rows > 2 ? 11.5 : BENCH));
  return (
    <ul
      class="benches"
      aria-label={t("imagine.at_once.builders")}
      data-packed={rows > 2 || undefined}
      style={{ "--unit": `${unit}rem` }}
    >
      {seatsOf(room, scene.builders).map((seat) => {
        const cue = cueAtWork(scene, seat.id);
        const style = { width: `${Math.min(14, width - 0.01)}rem` };
        return (
          <li key={seat.id} class="tv-actor" style={style} {...marks(seat, cue)}>
            <Face seat={seat} cue={cue} />
            {cue?.holds}
            <Plate name={seat.name} />
          </li>
        );
      })}
    </ul>
  );
}

export function cueAtWork({ builders, chosen, done }: Making, seat: number): Cue | undefined {
  if (!builders.includes(seat)) return;
  const state = done.includes(seat) ? "done" : chosen.includes(seat) ? "building" : "choosing";
  // These come from the seat's number, and say nothing of the picture.
  const tossed = (builders.length > MOST_JUGGLERS ? [0] : [0, 1, 2])
    .map((n) => CARDS[(seat * 7 + n * 19) % CARDS.length]!.id);
  return {
    mood: ({ choosing: undefined, building: "busy", done: "right" } as const)[state],
    holds: (
      <span
        class="easel"
        role="img"
        aria-label={t(`imagine.at_once.is.${state}`)}
        data-state={state}
        style={{ "--lag": `${-(seat * 0.618 % 1) * 2.4}s` }}
      >
        {state === "building" && tossed.map((card) => (
          <span key={card} class="tossed">
            <CardFace card={card} />
          </span>
        ))}
        <svg key={state} viewBox="0 0 100 100">{PROPS[state]}</svg>
      </span>
    ),
  };
}

const QUESTION = "M-7-6a7 7 0 1 1 10 6.5q-3 1.5-3 5M0 13v.1";
const LEGS = <path class="wood" d="M24 70h9l-8 28h-9zM76 70h-9l8 28h9z" />;

const PROPS = {
  choosing: [-24, 24, 0].map((turn) => (
    <g key={turn} transform={`rotate(${turn} 50 100)`}>
      <rect class="back" x="29" y="8" width="42" height="62" rx="7" />
      <path class="mark" d={QUESTION} transform="translate(50 38)" />
    </g>
  )),
  building: (
    <>
      {LEGS}
      <rect class="wood" x="8" y="6" width="84" height="70" rx="6" />
      <rect class="canvas" x="17" y="15" width="66" height="52" rx="2" />
      <path class="mark" d={QUESTION} transform="translate(50 39) scale(1.3)" />
    </>
  ),
  done: (
    <>
      {LEGS}
      <rect class="paper" x="8" y="6" width="84" height="70" rx="6" />
      <path class="ribbon" d="M44 6h12v70H44z" />
      <path class="ribbon" d="M8 35h84v12H8z" />
      <path class="ribbon" d="M50 41C20 6 14 58 50 41C86 58 80 6 50 41z" />
      <circle class="ribbon" cx="50" cy="41" r="6" />
    </>
  ),
};
