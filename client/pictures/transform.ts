/** Turns a pose into a transform. The board in the page and the board on a canvas both use it. */

import { BOARD, centreOf, distance, type Point, type Pose } from "./pose.ts";

/** How far above a single card the eye is, in table units. */
const EYE = BOARD;
/** How much of the way to the eye a card has come at a lift of 100. */
const HIGHEST = 0.3;

/** The point that cards lift and tilt about, and how far above it the eye is. */
export type Hinge = Point & { eye: number };

export type Transform = {
  /** Carries the card's middle from the board's corner to its place. */
  place: string;
  /** Lifts and tilts the card about its hinge, and turns, sizes, mirrors and stretches it. */
  shape: string;
  /** How far off the table it looks, which decides its shadow. */
  height: number;
};

/** A group has one hinge, at its middle, so that it leaves the table as one sheet. */
export function hingeOf(poses: readonly Point[]): Hinge {
  const middle = centreOf(poses);
  const reach = Math.max(...poses.map((pose) => distance(pose, middle)));
  // A wide group is seen from further off, or its near edge would swing past the eye.
  return { ...middle, eye: EYE + reach / (1 - HIGHEST) };
}

/** A tilted card stands on one edge, so its middle is off the table too. */
export function heightOf({ lift, tiltX, tiltY }: Pose): number {
  return lift + (Math.abs(tiltX) + Math.abs(tiltY)) / 5;
}

/** Both parts are CSS transforms, with lengths in a `unit` of which `side` span the board. */
export function transformOf(
  pose: Pose,
  side: number,
  unit: "cqw" | "px",
  hinge = hingeOf([pose]),
  stretch = 100,
): Transform {
  const { x, y, turn, size, mirror, lift, tiltX, tiltY } = pose;
  const length = (units: number) => `${units * side / BOARD}${unit}`;
  const shift = (x: number, y: number) => `translate(${length(x)}, ${length(y)})`;
  const height = heightOf(pose);
  // A flat card stays in two dimensions, which a browser draws faster and a canvas draws directly.
  const depth = height === 0 ? [] : [
    shift(hinge.x - x, hinge.y - y),
    `perspective(${length(hinge.eye)})`,
    `translateZ(${length(hinge.eye * HIGHEST * lift / 100)})`,
    `rotateX(${tiltX}deg)`,
    `rotateY(${tiltY}deg)`,
    shift(x - hinge.x, y - hinge.y),
  ];
  const wider = Math.sqrt(stretch / 100);
  const flip = mirror ? ["scaleX(-1)"] : [];
  const pull = wider === 1 ? [] : [`scaleX(${wider})`, `scaleY(${1 / wider})`];
  return {
    place: shift(x, y),
    shape: [...depth, `rotate(${turn}deg)`, `scale(${size / 100})`, ...flip, ...pull].join(" "),
    height,
  };
}

/** Where that transform shows the card's middle. */
export function seenAt({ x, y, lift, tiltX, tiltY }: Pose, hinge: Hinge): Point {
  const [across, down] = [x - hinge.x, y - hinge.y];
  const [tilt, swing] = [tiltX * Math.PI / 180, tiltY * Math.PI / 180];
  const swungUp = -across * Math.sin(swing);
  const up = down * Math.sin(tilt) + swungUp * Math.cos(tilt);
  const nearness = 1 / (1 - HIGHEST * lift / 100 - up / hinge.eye);
  return {
    x: hinge.x + nearness * across * Math.cos(swing),
    y: hinge.y + nearness * (down * Math.cos(tilt) - swungUp * Math.sin(tilt)),
  };
}
