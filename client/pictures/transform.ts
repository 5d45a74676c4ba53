/** Turns a pose into a transform. The board in the page and the board on a canvas both use it. */

import { BOARD, type Pose } from "./pose.ts";

/** How far above the table the eye is, in table units. */
const EYE = BOARD;
/** How high a card is at a lift of 100. */
const HIGHEST = 0.3 * BOARD;

export type Transform = {
  /** Carries the card's middle from the board's corner to its place. */
  place: string;
  /** Lifts, tilts, turns, sizes and mirrors the card about its middle. */
  shape: string;
  /** How far off the table it looks, which decides its shadow. */
  height: number;
  /** A card on a higher layer covers one on a lower, whatever their order in the picture. */
  layer: number;
};

/** Both parts are CSS transforms, with lengths in a `unit` of which `side` span the board. */
export function transformOf(pose: Pose, side: number, unit: "cqw" | "px"): Transform {
  const { x, y, turn, size, mirror, lift, tiltX, tiltY } = pose;
  const length = (units: number) => `${units * side / BOARD}${unit}`;
  // A tilted card stands on one edge, so its middle is off the table too.
  const height = lift + (Math.abs(tiltX) + Math.abs(tiltY)) / 5;
  // A flat card stays in two dimensions, which a browser draws faster and a canvas draws directly.
  const depth = height === 0 ? [] : [
    `perspective(${length(EYE)})`,
    `translateZ(${length(HIGHEST * lift / 100)})`,
    `rotateX(${tiltX}deg)`,
    `rotateY(${tiltY}deg)`,
  ];
  const flip = mirror ? ["scaleX(-1)"] : [];
  return {
    place: `translate(${length(x)}, ${length(y)})`,
    shape: [...depth, `rotate(${turn}deg)`, `scale(${size / 100})`, ...flip].join(" "),
    height,
    layer: Math.round(lift),
  };
}
