/** A side is a team, or a player on their own. Each team has a name and a shape, as well as a colour. */

import { Droplet, Flame, Heart, Leaf, Moon, Star, Sun, Zap } from "lucide";
import { t } from "../browser/text.ts";
import type { RoomView, Standing } from "../protocol.gen.ts";
import { Avatar } from "./Avatar.tsx";
import { Icon } from "./Icon.tsx";
import { namesOf, seatsOf } from "./seats.ts";

const TEAMS = [
  ["stars", Star],
  ["hearts", Heart],
  ["drops", Droplet],
  ["leaves", Leaf],
  ["moons", Moon],
  ["flames", Flame],
  ["suns", Sun],
  ["bolts", Zap],
] as const;

export function teamName(team: number): string {
  return t(`team.${TEAMS[team]![0]}`);
}

export function sideName(room: RoomView, side: Standing): string {
  return side.team === null ? namesOf(room, side.seats) : teamName(side.team);
}

export function Emblem({ team }: { team: number }) {
  const [name, icon] = TEAMS[team]!;
  return (
    <span class={`avatar emblem ${name}`}>
      <Icon of={icon} />
    </span>
  );
}

export function SideFace({ room, side }: { room: RoomView; side: Standing }) {
  const [seat] = seatsOf(room, side.seats);
  return side.team !== null ? <Emblem team={side.team} /> : seat ? <Avatar seat={seat} /> : null;
}
