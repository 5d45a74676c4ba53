/** Shows whichever part of the game it is, in a gossip's parlour. */

import type { SeatView, Whispers } from "../../../protocol.gen.ts";
import { Cast, type Cue } from "../../../tv/Cast.tsx";
import type { TableProps } from "../../contract.ts";
import { SUSPENSE_MS } from "../pacing.ts";
import { Favourites } from "./Favourites.tsx";
import { Parlour } from "./Parlour.tsx";
import { Reveal } from "./Reveal.tsx";
import { Working } from "./Working.tsx";

export function Stage(props: TableProps<Whispers.View>) {
  const { room } = props;
  const view = room.classroom ? unsigned(props.view) : props.view;
  const { scene } = view;
  return (
    <div class="parlour" style={{ "--suspense": `${SUSPENSE_MS}ms` }}>
      <Parlour />
      {scene.type === "watching" && <Working {...props} />}
      {scene.type === "revealing" && <Reveal room={room} scene={scene} />}
      {scene.type === "favourites" && <Favourites room={room} links={scene.links} />}
      <Cast room={room} cueOf={(seat) => cueOf(hasSurvived(view) ? props.view : view, seat)} />
    </div>
  );
}

const NOBODY = -1;

/** A class is not shown who wrote which words, since any of them may turn out to be a mistake. */
function unsigned(view: Whispers.View): Whispers.View {
  const { scene } = view;
  const strip = (links: readonly Whispers.Link[]) =>
    links.map((link) => link.words === null ? link : { ...link, seat: NOBODY });
  if (scene.type === "favourites") {
    return { ...view, scene: { ...scene, links: strip(scene.links) } };
  }
  if (scene.type !== "revealing") return view;
  const chain = { ...scene.chain, links: strip(scene.chain.links) };
  return { ...view, scene: { ...scene, chain } };
}

function hasSurvived({ scene }: Whispers.View): boolean {
  return scene.type === "revealing" && scene.chain.outcome === "survived";
}

function cueOf({ scene, workers, done }: Whispers.View, { id }: SeatView): Cue | undefined {
  if (workers.includes(id)) return { mood: done.includes(id) ? "done" : "busy" };
  if (scene.type !== "revealing") return;
  const { links, outcome } = scene.chain;
  if (!outcome) return links.at(-1)!.seat === id ? { mood: "busy" } : undefined;
  if (outcome === "survived" && links.some(({ seat }) => seat === id)) {
    return { mood: "right", says: "+1" };
  }
}
