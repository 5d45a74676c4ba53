/** Sends the giver's work to the room: motion while a card is held, and a command on letting go. */

import type { Session } from "../net/session.ts";
import type { Piece as WirePiece } from "../protocol.gen.ts";
import type { Audience } from "./studio/editor.ts";
import { type Picture, writePicture } from "./picture.ts";
import { toWire } from "./pose.ts";

const FRAME_MS = 32;
/** A card that is held still is shown again, for anyone who has just arrived or lost a frame. */
const REMINDER_MS = 500;

function now(): number {
  return Math.round(performance.now()) % 2 ** 31;
}

export class Broadcast implements Audience {
  #pieces: Picture = [];
  #arrangements = 0;
  #sentAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    private readonly round: number,
    /** Makes the game's own move that lays this picture, and gives the refusal if there is one. */
    private readonly arrange: (picture: WirePiece[], at: number) => Promise<string | null>,
    private readonly onRefusal: (code: string) => void,
  ) {}

  moving(pieces: Picture): void {
    this.#pieces = pieces;
    this.stop();
    const wait = this.#sentAt + FRAME_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#sendFrame(), wait);
    else this.#sendFrame();
  }

  async arranged(picture: Picture): Promise<void> {
    this.stop();
    const number = ++this.#arrangements;
    const refusal = await this.arrange(writePicture(picture), now());
    // A later picture that is still on its way replaces this one, refused or not.
    if (refusal && number === this.#arrangements) this.onRefusal(refusal);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #sendFrame(): void {
    const poses = this.#pieces.map(({ id, pose }) => [id, toWire(pose)] as const);
    this.session.perform({ type: "motion", round: this.round, at: now(), poses });
    this.#sentAt = performance.now();
    this.#timer = setTimeout(() => this.#sendFrame(), REMINDER_MS);
  }
}
