/** How a piece lies, in table coordinates that owe nothing to any screen. */

import type { Pose as WirePose } from "../protocol.gen.ts";

export const BOARD = 2400;
/** The side of a card at its natural size. */
export const CARD = 1000;

/** The size that the bots' scenes use most, so the one least likely to need changing. */
export const LANDING_SIZE = 55;
/** A card's width, in percent of its height. */
export const STRETCHES = [25, 400] as const;

export type Point = Readonly<{ x: number; y: number }>;
export type Pose =
  & Point
  & Readonly<{
    turn: number;
    size: number;
    mirror: boolean;
    lift: number;
    tiltX: number;
    tiltY: number;
  }>;

export const RANGES = {
  x: [0, BOARD],
  y: [0, BOARD],
  size: [25, 200],
  lift: [0, 100],
  tiltX: [-80, 80],
  tiltY: [-80, 80],
} as const;

export function flatAt({ x, y }: Point): Pose {
  return { x, y, turn: 0, size: 100, mirror: false, lift: 0, tiltX: 0, tiltY: 0 };
}

export function clamp(value: number, [least, most]: readonly [number, number]): number {
  return Math.min(most, Math.max(least, value));
}

/** The nearest pose that the server takes. */
export function legal(pose: Pose): Pose {
  const within = (key: keyof typeof RANGES) => Math.round(clamp(pose[key], RANGES[key]));
  return {
    x: within("x"),
    y: within("y"),
    turn: (Math.round(pose.turn) % 360 + 360) % 360,
    size: within("size"),
    mirror: pose.mirror,
    lift: within("lift"),
    tiltX: within("tiltX"),
    tiltY: within("tiltY"),
  };
}

/** The same angle, from -180 up to 180. */
export function shortWay(degrees: number): number {
  return ((degrees + 180) % 360 + 360) % 360 - 180;
}

export function between(from: Pose, to: Pose, share: number): Pose {
  const mix = (key: keyof typeof RANGES) => from[key] + (to[key] - from[key]) * share;
  return {
    x: mix("x"),
    y: mix("y"),
    turn: from.turn + shortWay(to.turn - from.turn) * share,
    size: mix("size"),
    mirror: to.mirror,
    lift: mix("lift"),
    tiltX: mix("tiltX"),
    tiltY: mix("tiltY"),
  };
}

export function toWire({ x, y, turn, size, mirror, lift, tiltX, tiltY }: Pose): WirePose {
  return [x, y, turn, size, mirror, lift, tiltX, tiltY];
}

export function fromWire([x, y, turn, size, mirror, lift, tiltX, tiltY]: WirePose): Pose {
  return { x, y, turn, size, mirror, lift, tiltX, tiltY };
}

export function samePose(a: Pose, b: Pose): boolean {
  return a === b || toWire(a).join() === toWire(b).join();
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (key: keyof Point) => points.reduce((sum, p) => sum + p[key], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
