/** Cuts a turn's clip into a film: one steady clock, with the giver's thinking time left out. */

import type { Motion, Piece as WirePiece } from "../../protocol.gen.ts";
import { firstLaid } from "../building/order.ts";
import { type Picture, readPicture, writePicture } from "../picture.ts";
import { between, fromWire, samePose } from "../pose.ts";

export type Clip = ReadonlyArray<
  Motion | { type: "picture"; at: number; picture: readonly WirePiece[] }
>;

/** The finished picture shows for this long before the film begins. */
export const OPENING_MS = 500;
const LONGEST_REST_MS = 450;
const LONGEST_REBUILDING_MS = 4000;
/** A piece that has been at rest takes this long to reach its next pose. */
const GLIDE_MS = 160;
/** A clock that goes back further than this belongs to a page that was reloaded. */
const JUMP_MS = 1000;

type Shot = { at: number; picture: Picture };

export class Film {
  readonly #shots: Shot[] = [{ at: 0, picture: [] }];

  /** It ends on `ending`, the picture that was guessed. What the giver did after that is cut. */
  constructor(clip: Clip, readonly ending: Picture) {
    // A clip closes by repeating the last picture let go, which would snatch a held card back.
    for (const stretch of stretches(clip.slice(0, -1))) {
      let changedAt = -Infinity;
      for (const entry of stretch) {
        const picture = entry.type === "picture"
          ? readPicture(entry.picture)
          : moved(this.#last.picture, entry);
        if (this.#add(picture, entry.at - changedAt)) changedAt = entry.at;
      }
    }
    const guessed = this.#shots.map(({ picture }) => looksTheSame(picture, ending));
    if (guessed.includes(true)) this.#shots.length = guessed.lastIndexOf(true) + 1;
    this.#add(ending, LONGEST_REST_MS);
  }

  /** For a picture that has no clip: its pieces are laid again, one by one. */
  static rebuilding(ending: Picture): Film {
    const step = LONGEST_REBUILDING_MS / ending.length;
    const clip = ending.map((_, n) => (
      { type: "picture", at: n * step, picture: writePicture(firstLaid(ending, n + 1)) } as const
    ));
    return new Film(clip, ending);
  }

  /** In milliseconds. */
  get length(): number {
    return this.#last.at;
  }

  /** While nothing moves, this is the very same picture. */
  at(time: number): Picture {
    const next = this.#shots.findIndex(({ at }) => at > time);
    if (next <= 0) return this.#shots.at(next)!.picture;
    const [from, to] = [this.#shots[next - 1]!, this.#shots[next]!];
    const share = 1 - (to.at - time) / Math.min(GLIDE_MS, to.at - from.at);
    if (share <= 0) return from.picture;
    return from.picture.map((piece) => {
      const goal = to.picture.find(({ id, card }) => id === piece.id && card === piece.card);
      if (!goal || samePose(piece.pose, goal.pose)) return piece;
      return { ...piece, pose: between(piece.pose, goal.pose, share) };
    });
  }

  get #last(): Shot {
    return this.#shots.at(-1)!;
  }

  /** False if nothing has changed, as when a card is held still. */
  #add(picture: Picture, gap: number): boolean {
    if (looksTheSame(picture, this.#last.picture)) return false;
    this.#shots.push({ at: this.length + Math.min(gap, LONGEST_REST_MS), picture });
    return true;
  }
}

/** Each run of one clock, in that clock's order: frames overtake a command that waits for the disk. */
function stretches(clip: Clip): Clip[] {
  const found: Clip[number][][] = [];
  let latest = Infinity;
  for (const entry of clip) {
    if (entry.at < latest - JUMP_MS) found.push([]);
    found.at(-1)!.push(entry);
    latest = entry.at;
  }
  return found.map((stretch) => stretch.sort((a, b) => a.at - b.at));
}

function moved(picture: Picture, frame: Motion): Picture {
  const poses = new Map(frame.poses);
  return picture.map((piece) => {
    const pose = poses.get(piece.id);
    return pose ? { ...piece, pose: fromWire(pose) } : piece;
  });
}

function looksTheSame(a: Picture, b: Picture): boolean {
  return a.length === b.length &&
    a.every(({ card, colour, group, pose, stretch, loop }, n) =>
      card === b[n]!.card && group === b[n]!.group && colour === b[n]!.colour &&
      samePose(pose, b[n]!.pose) && stretch === b[n]!.stretch && `${loop}` === `${b[n]!.loop}`
    );
}
