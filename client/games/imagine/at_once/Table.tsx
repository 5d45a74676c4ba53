/** Shows whichever part of a round it is, to a player or to a screen without a seat. */

import { useEffect } from "preact/hooks";
import { play } from "../../../browser/sound.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import type { TableProps } from "../../contract.ts";
import { Exhibit } from "./Exhibit.tsx";
import { Finished } from "./Finished.tsx";
import { Making } from "./Making.tsx";
import { Performing } from "./Performing.tsx";
import { Circles, LoneCircle } from "./Watching.tsx";
import { Workshop } from "./Workshop.tsx";

export type Props = TableProps<ImagineAtOnce.View>;
export type SeatedProps = Props & { seat: number };

export function Table(props: Props) {
  const { room, view: { scene, lap } } = props;
  const [seat] = room.you.seats;
  const number = scene.type === "showing" ? scene.own?.number : undefined;
  useEffect(() => play("arrive"), [lap, scene.type, number]);
  return seat === undefined
    ? <Watching key={`${lap} ${number}`} {...props} />
    : <Seated key={lap} {...props} seat={seat} />;
}

function Seated(props: SeatedProps) {
  const { view: { scene }, seat } = props;
  switch (scene.type) {
    case "making":
      return <Making {...props} scene={scene} />;
    case "showing":
      if (!scene.own) return <Finished {...props} pictures={scene.finished} />;
      return scene.own.maker === seat && !scene.own.closed
        ? <Performing key={scene.own.number} {...props} show={scene.own} />
        : <Exhibit {...props} show={scene.own} />;
    case "recap":
      return <Finished {...props} pictures={scene.finished} />;
    case "gallery":
      return null;
  }
}

function Watching(props: Props) {
  const { scene } = props.view;
  switch (scene.type) {
    case "making":
      return <Workshop {...props} scene={scene} />;
    case "showing":
      return scene.own
        ? <LoneCircle {...props} show={scene.own} />
        : <Circles {...props} wall={scene.wall} />;
    case "recap":
      return <Finished {...props} pictures={scene.finished} />;
    case "gallery":
      return null;
  }
}
