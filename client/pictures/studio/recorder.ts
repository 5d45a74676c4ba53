/** Follows some pieces while they are moved, and makes a loop of it. */

import { signal } from "@preact/signals";
import type { RecordedLoop, Step } from "../../protocol.gen.ts";
import { LONGEST_LOOP_MS, mirroredStep, mixed } from "../loops.ts";
import { middleOf, type Picture } from "../picture.ts";
import { clamp, shortWay } from "../pose.ts";

// The server's limits.
const SHORTEST_MS = 200;
const MAX_STEPS = 33;
const TURNS = [-3600, 3600] as const;

const STEP_MS = 40;
/** A hand that has been at rest took this long over its next move. */
const GLIDE_MS = 120;

type Sample = { at: number; step: Step };

export class Recorder {
  /** How much of the longest loop has been used, from 0 to 1. */
  readonly used = signal(0);

  readonly #samples: Sample[] = [{ at: 0, step: [0, 0, 0, 100] }];
  #began: number | undefined;

  constructor(readonly pieces: Picture) {}

  /** Takes the same pieces as they lie now. The clock starts with the first move. */
  follow(pieces: Picture, now = performance.now()): void {
    this.#began ??= now - STEP_MS;
    const at = now - this.#began;
    this.used.value = Math.min(1, at / LONGEST_LOOP_MS);
    if (at > LONGEST_LOOP_MS) return;
    const last = this.#samples.at(-1)!;
    if (at - last.at > GLIDE_MS) this.#samples.push({ at: at - GLIDE_MS, step: last.step });
    const [from, to] = [middleOf(this.pieces), middleOf(pieces)];
    const [before, after] = [this.pieces[0]!.pose, pieces[0]!.pose];
    const turn = clamp(last.step[2] + shortWay(after.turn - before.turn - last.step[2]), TURNS);
    const step = [to.x - from.x, to.y - from.y, turn, 100 * after.size / before.size] as const;
    this.#samples.push({ at, step });
  }

  /** Null until something has moved. It is for the first of the pieces to hold. */
  get loop(): RecordedLoop | null {
    const samples = this.#samples;
    const length = samples.at(-1)!.at;
    if (length === 0) return null;
    const count = Math.min(MAX_STEPS, Math.ceil(length / STEP_MS) + 1);
    const steps = Array.from({ length: count }, (_, n): Step => {
      const time = Math.min(length, length * n / (count - 1));
      const next = Math.max(1, samples.findIndex(({ at }) => at >= time));
      const [from, to] = [samples[next - 1]!, samples[next]!];
      const step = mixed(from.step, to.step, (time - from.at) / (to.at - from.at));
      const [x, y, turn, scale] = this.pieces[0]!.pose.mirror ? mirroredStep(step) : step;
      return [Math.round(x), Math.round(y), Math.round(turn), Math.round(scale)];
    });
    return [Math.max(SHORTEST_MS, Math.round(length)), steps];
  }
}
