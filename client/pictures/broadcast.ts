/** Shows the room how the giver's cards move while they are held. */

import type { Session } from "../net/session.ts";
import type { Picture } from "./picture.ts";
import { toWire } from "./pose.ts";

const FRAME_MS = 32;
/** A card that is held still is shown again, for anyone who has just arrived or lost a frame. */
const REMINDER_MS = 500;

export function frameTime(): number {
  return Math.round(performance.now()) % 2 ** 31;
}

export class Broadcast {
  #pieces: Picture = [];
  #sentAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session, private readonly round: number) {}

  moving(pieces: Picture): void {
    this.#pieces = pieces;
    this.stop();
    const wait = this.#sentAt + FRAME_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#sendFrame(), wait);
    else this.#sendFrame();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #sendFrame(): void {
    const poses = this.#pieces.map(({ id, pose }) => [id, toWire(pose)] as const);
    this.session.perform({ type: "motion", round: this.round, at: frameTime(), poses });
    this.#sentAt = performance.now();
    this.#timer = setTimeout(() => this.#sendFrame(), REMINDER_MS);
  }
}
