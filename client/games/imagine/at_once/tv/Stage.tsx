/** Shows whichever part of a round it is, and what each of the cast is doing in it. */

import type { ImagineAtOnce, RoomView } from "../../../../protocol.gen.ts";
import { Cast, type Cue } from "../../../../tv/Cast.tsx";
import { Banner } from "../../../../tv/props.tsx";
import type { Props } from "../Table.tsx";
import { roundText } from "../round.ts";
import { cueInCircle, Showing } from "./Showing.tsx";
import { IN_A_ROW, Recap, Wall } from "./Wall.tsx";
import { cueAtWork, hasBenches, Workshop } from "./Workshop.tsx";

/** So many of a troupe have room for a full-sized easel. */
const FULL_SIZED = 5;

export function Stage(props: Props) {
  const { room, view: { scene, lap } } = props;
  const round = roundText(props.view);
  return (
    <div
      class="imagine-stage"
      data-scene={scene.type}
      data-full={isFull(room, scene) || undefined}
      data-crowded={room.table!.scores.playing.length > FULL_SIZED || undefined}
    >
      {scene.type === "making" && <Workshop {...props} scene={scene} round={round} />}
      {scene.type === "making" && <Banner key={lap}>{round}</Banner>}
      {scene.type === "showing" && (
        scene.own
          ? <Showing key={scene.own.number} {...props} show={scene.own} round={round} />
          : <Wall {...props} scene={scene} round={round} />
      )}
      {scene.type === "recap" && <Recap {...props} scene={scene} round={round} />}
      <Cast room={room} cueOf={({ id }) => cueOf(scene, id)} />
    </div>
  );
}

type Scene = ImagineAtOnce.View["scene"];

/** Whether the scene needs the cast's place too, and leaves only their scores. */
function isFull(room: RoomView, scene: Scene): boolean {
  if (scene.type === "making") return hasBenches(room);
  if (scene.type === "recap") return scene.finished.length > IN_A_ROW;
  return scene.type === "showing" && !scene.own;
}

function cueOf(scene: Scene, seat: number): Cue | undefined {
  if (scene.type === "making") return cueAtWork(scene, seat);
  if (scene.type === "showing" && scene.own) return cueInCircle(scene.own, seat);
}
