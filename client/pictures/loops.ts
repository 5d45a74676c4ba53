/**
 * Motions that repeat. A loop is a list of evenly spaced steps away from a pose, which the page
 * hands to the browser as an animation, and a GIF works into each frame's poses.
 */

import type { RecordedLoop, Step } from "../protocol.gen.ts";
import { type Loop, middleOf, type Picture, type Piece } from "./picture.ts";
import { CARD, type Point } from "./pose.ts";

export const LONGEST_LOOP_MS = 4000;

function traced(ms: number, at: (share: number, wave: number) => Step): RecordedLoop {
  const shares = Array.from({ length: 17 }, (_, n) => n / 16);
  return [ms, shares.map((share) => at(share, Math.sin(2 * Math.PI * share)))];
}

export const NAMED_LOOPS = {
  bob: traced(1200, (_, wave) => [0, -90 * wave, 0, 100]),
  spin: traced(2400, (share) => [0, 0, 360 * share, 100]),
  shake: traced(300, (_, wave) => [30 * wave, 0, 5 * wave, 100]),
  pulse: traced(800, (_, wave) => [0, 0, 0, 100 + 14 * wave]),
  travel: traced(2400, (share) => [1200 * (share - 0.5), 0, 0, 100]),
} satisfies Record<Extract<Loop, string>, RecordedLoop>;

export type LoopName = keyof typeof NAMED_LOOPS;

/** `leader` is the piece that holds the loop, which turns and grows `about` a point. */
export type Looping = { leader: Piece; about: Point };

/** A group moves as one, by the first loop among its pieces. */
export function loopingOf(picture: Picture, piece: Piece): Looping | undefined {
  if (piece.group === null) return piece.loop && { leader: piece, about: piece.pose };
  const leader = picture.find(({ group, loop }) => loop && group === piece.group);
  return leader && { leader, about: middleOf(picture.filter((p) => p.group === piece.group)) };
}

export function mirroredStep([x, y, turn, scale]: Step): Step {
  return [-x, y, -turn, scale];
}

/** A mirrored card loops the other way, and one that travels goes the way it is turned. */
function stepsOf({ loop, pose }: Piece): RecordedLoop {
  const [ms, own] = typeof loop === "string" ? NAMED_LOOPS[loop] : loop!;
  const steps = pose.mirror ? own.map(mirroredStep) : own;
  if (loop !== "travel") return [ms, steps];
  const angle = pose.turn * Math.PI / 180;
  return [ms, steps.map(([x]) => [x * Math.cos(angle), x * Math.sin(angle), 0, 100])];
}

/** A loop's length, and its evenly spaced steps as styles. */
export function keyframesOf(leader: Piece) {
  const [duration, steps] = stepsOf(leader);
  const keyframes = steps.map(([x, y, turn, scale]) => ({
    translate: `${100 * x / CARD}% ${100 * y / CARD}%`,
    rotate: `${turn}deg`,
    scale: `${scale / 100}`,
  }));
  return [duration, keyframes] as const;
}

/** Plays a loop on a piece's element, until the function that it gives is called. */
export function playLoop(element: Element, leader: Piece): () => void {
  const [duration, keyframes] = keyframesOf(leader);
  const animation = element.animate(keyframes, { duration, iterations: Infinity });
  // One start for all keeps a group's pieces in step.
  animation.startTime = 0;
  return () => animation.cancel();
}

/** The length of the picture's longest loop, or 0. */
export function longestLoop(picture: Picture): number {
  return Math.max(0, ...picture.filter(({ loop }) => loop).map((piece) => stepsOf(piece)[0]));
}

/** How the picture looks so long into its loops. Without any, it is the very same picture. */
export function loopedAt(picture: Picture, time: number): Picture {
  if (!picture.some(({ loop }) => loop)) return picture;
  return picture.map((piece) => {
    const looping = loopingOf(picture, piece);
    if (!looping) return piece;
    const [ms, steps] = stepsOf(looping.leader);
    const [x, y, turn, scale] = stepAt(steps, time % ms / ms);
    const [{ pose }, { about }] = [piece, looping];
    const cos = scale / 100 * Math.cos(turn * Math.PI / 180);
    const sin = scale / 100 * Math.sin(turn * Math.PI / 180);
    const moved = {
      x: about.x + x + (pose.x - about.x) * cos - (pose.y - about.y) * sin,
      y: about.y + y + (pose.x - about.x) * sin + (pose.y - about.y) * cos,
      turn: pose.turn + turn,
      size: pose.size * scale / 100,
    };
    return { ...piece, pose: { ...pose, ...moved } };
  });
}

function stepAt(steps: readonly Step[], share: number): Step {
  const place = share * (steps.length - 1);
  return mixed(steps[Math.floor(place)]!, steps[Math.ceil(place)]!, place % 1);
}

export function mixed(from: Step, to: Step, share: number): Step {
  const mix = (n: 0 | 1 | 2 | 3) => from[n] + (to[n] - from[n]) * share;
  return [mix(0), mix(1), mix(2), mix(3)];
}
