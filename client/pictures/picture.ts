/** A picture is its pieces, back to front. Each change here makes a new one. */

import type { Effects, Piece as WirePiece } from "../protocol.gen.ts";
import {
  BOARD,
  CARD,
  centreOf,
  clamp,
  distance,
  fromWire,
  legal,
  type Point,
  type Pose,
  RANGES,
  STRETCHES,
  toWire,
} from "./pose.ts";
import { heightOf, type Hinge, hingeOf, seenAt } from "./transform.ts";

export type Loop = NonNullable<Effects["loop"]>;
export type Piece = Readonly<{
  id: number;
  card: string;
  pose: Pose;
  group: number | null;
  colour: string | null;
  stretch?: number;
  loop?: Loop;
}>;
export type Picture = readonly Piece[];
export type Ids = ReadonlySet<number>;

/** One rigid move: turns and scales about `from`, which it carries to `to`. */
export type Sweep = { from: Point; to?: Point; turn?: number; scale?: number };

export type Depth = "lift" | "tiltX" | "tiltY";

export function readPicture(wire: readonly WirePiece[]): Picture {
  return wire.map(([id, card, pose, group, colour, effects]) => ({
    id,
    card,
    pose: fromWire(pose),
    group,
    colour,
    ...effects && { stretch: effects.stretch, loop: effects.loop ?? undefined },
  }));
}

export function writePicture(picture: Picture): WirePiece[] {
  return picture.map(({ id, card, pose, group, colour, stretch, loop }) => {
    const plain = [id, card, toWire(pose), group, colour] as const;
    return stretch || loop ? [...plain, { type: "effects", stretch, loop }] : plain;
  });
}

export function idsOf(pieces: Picture): Ids {
  return new Set(pieces.map((piece) => piece.id));
}

export function middleOf(pieces: Picture): Point {
  return centreOf(pieces.map((piece) => piece.pose));
}

/** These pieces, and all that are grouped with them. */
export function withGroups(picture: Picture, ids: Ids): Ids {
  const groups = picture.filter(({ id }) => ids.has(id)).flatMap(({ group }) => group ?? []);
  return idsOf(picture.filter(({ id, group }) => ids.has(id) || groups.includes(group ?? -1)));
}

export function replaced(picture: Picture, changed: Picture): Picture {
  const byId = new Map(changed.map((piece) => [piece.id, piece]));
  return picture.map((piece) => byId.get(piece.id) ?? piece);
}

export function posed(pieces: Picture, change: (pose: Pose) => Partial<Pose>): Picture {
  return pieces.map((piece) => ({
    ...piece,
    pose: legal({ ...piece.pose, ...change(piece.pose) }),
  }));
}

/** Stops at the table's edge and at the size limits as a whole, so that a group keeps its shape. */
export function swept(pieces: Picture, { from, to = from, turn = 0, scale = 1 }: Sweep): Picture {
  const sizes = pieces.map(({ pose }) => pose.size);
  const [least, most] = RANGES.size;
  const factor = clamp(scale, [least / Math.min(...sizes), most / Math.max(...sizes)]);
  const cos = factor * Math.cos(turn * Math.PI / 180);
  const sin = factor * Math.sin(turn * Math.PI / 180);
  const offset = ({ x, y }: Point) => ({
    x: (x - from.x) * cos - (y - from.y) * sin,
    y: (x - from.x) * sin + (y - from.y) * cos,
  });
  const onTable = (key: keyof Point) => {
    const offsets = pieces.map(({ pose }) => offset(pose)[key]);
    return clamp(to[key], [-Math.min(...offsets), BOARD - Math.max(...offsets)]);
  };
  const [x, y] = [onTable("x"), onTable("y")];
  return posed(pieces, (pose) => ({
    x: x + offset(pose).x,
    y: y + offset(pose).y,
    turn: pose.turn + turn,
    size: pose.size * factor,
  }));
}

/** Lifts or tilts. It stops at the limits as a whole, so that a group keeps its shape. */
export function raised(pieces: Picture, depth: Depth, by: number): Picture {
  const values = pieces.map(({ pose }) => pose[depth]);
  const [least, most] = RANGES[depth];
  const step = clamp(by, [least - Math.min(...values), most - Math.max(...values)]);
  return posed(pieces, (pose) => ({ [depth]: pose[depth] + step }));
}

/** The hinge that a piece shares with its group. One that is flat, or by itself, needs none. */
export function sharedHinge(picture: Picture, { group, pose }: Piece): Hinge | undefined {
  if (group === null || heightOf(pose) === 0) return undefined;
  return hingeOf(picture.filter((piece) => piece.group === group).map(({ pose }) => pose));
}

/** Another group means another hinge, so raised cards are shifted until they show where they did. */
export function regrouped(pieces: Picture, group: number | null): Picture {
  const seen = (pieces: Picture) =>
    pieces.map((piece) => seenAt(piece.pose, sharedHinge(pieces, piece) ?? hingeOf([piece.pose])));
  const goals = seen(pieces);
  let placed: Picture = pieces.map((piece) => ({ ...piece, group }));
  // Each shift moves the hinge too, so the places are closed in on.
  for (let step = 0; step < 60; step++) {
    const shown = seen(placed);
    placed = placed.map(({ pose, ...piece }, n) => {
      const nearer = (key: keyof Point) =>
        clamp(pose[key] + (goals[n]![key] - shown[n]![key]) / 2, RANGES[key]);
      return { ...piece, pose: { ...pose, x: nearer("x"), y: nearer("y") } };
    });
  }
  return posed(placed, () => ({}));
}

export function mirrored(pieces: Picture): Picture {
  const axis = middleOf(pieces).x;
  return posed(pieces, ({ x, turn, mirror, tiltY }) => (
    { x: 2 * axis - x, turn: -turn, mirror: !mirror, tiltY: -tiltY }
  ));
}

export function restacked(picture: Picture, ids: Ids, to: "front" | "behind"): Picture {
  const moved = picture.filter(({ id }) => ids.has(id));
  const others = picture.filter(({ id }) => !ids.has(id));
  return to === "front" ? [...others, ...moved] : [...moved, ...others];
}

/** Where a new card of this size overlaps others least, and of such places the most central. */
export function freeSpot(picture: Picture, size: number): Point {
  const half = (size: number) => CARD * size / 200;
  const lines = Array.from({ length: 9 }, (_, n) => n * BOARD / 8)
    .map((at) => clamp(at, [half(size), BOARD - half(size)]));
  const cost = (spot: Point) =>
    picture.reduce((sum, { pose }) => {
      const overlap = (key: keyof Point) =>
        clamp(half(size) + half(pose.size) - Math.abs(pose[key] - spot[key]), [0, 2 * half(size)]);
      return sum + overlap("x") * overlap("y");
    }, distance(spot, { x: BOARD / 2, y: BOARD / 2 }) / BOARD);
  const spots = lines.flatMap((y) => lines.map((x) => ({ x, y, cost: cost({ x, y }) })));
  return spots.reduce((a, b) => b.cost < a.cost ? b : a);
}

export function stretched(pieces: Picture, by: number): Picture {
  return pieces.map((piece) => {
    const stretch = Math.round(clamp((piece.stretch ?? 100) * by, STRETCHES));
    return { ...piece, stretch: stretch === 100 ? undefined : stretch };
  });
}
