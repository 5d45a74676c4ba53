/**
 * The giver's picture as others see it. It runs a little behind, on the giver's clock, so that
 * frames which arrive unevenly still play smoothly.
 */

import { signal } from "@preact/signals";
import type { Motion } from "../protocol.gen.ts";
import type { Ids, Picture } from "./picture.ts";
import { between, fromWire, type Pose, samePose } from "./pose.ts";

const BEHIND_MS = 100;
/** A piece that has been at rest takes this long to reach its next pose. */
const GLIDE_MS = 80;
/** Without frames for this long, the giver has gone, and the pieces return to where they lay. */
const ABANDONED_MS = 1500;
/** A clock that seems to have jumped this far belongs to a page that was reloaded. */
const JUMP_MS = 1000;

type Key = { at: number; pose: Pose };

export class Playback {
  readonly picture = signal<Picture>([]);
  /** The pieces that moved last, and so are likely to move again. */
  readonly lively = signal<Ids>(new Set());

  #settled: Picture = [];
  readonly #tracks = new Map<number, Key[]>();
  /** This page's clock less the giver's, by the quickest recent delivery. */
  #offset = Infinity;
  #frame = 0;

  constructor(picture: Picture) {
    this.picture.value = this.#settled = picture;
  }

  moving({ at, poses }: Motion): void {
    this.#heard(at);
    for (const [id, pose] of poses) this.#add(id, { at, pose: fromWire(pose) });
    if (poses.some(([id]) => !this.lively.value.has(id))) {
      this.lively.value = new Set(poses.map(([id]) => id));
    }
    this.#play();
  }

  arranged(picture: Picture, at: number): void {
    this.#heard(at);
    for (const { id, pose } of picture) {
      const before = this.#lastPose(id);
      if (before && !samePose(before, pose)) this.#add(id, { at, pose });
    }
    const known = new Map(this.#settled.map((piece) => [JSON.stringify(piece), piece]));
    this.#settled = picture.map((piece) => known.get(JSON.stringify(piece)) ?? piece);
    this.#play();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }

  #heard(at: number): void {
    const offset = performance.now() - at;
    const jumped = Math.abs(offset - this.#offset) > JUMP_MS;
    if (jumped) this.#tracks.clear();
    this.#offset = jumped ? offset : Math.min(offset, this.#offset + 1);
  }

  #lastPose(id: number): Pose | undefined {
    return (this.#tracks.get(id)?.at(-1) ?? this.#settled.find((piece) => piece.id === id))?.pose;
  }

  #add(id: number, key: Key): void {
    const track = this.#tracks.get(id) ?? [];
    const lastAt = track.at(-1)?.at ?? -Infinity;
    // A command waits for the disk, so later frames can overtake it.
    if (key.at < lastAt) return;
    const before = this.#lastPose(id);
    const resting = before && key.at - lastAt > 2 * GLIDE_MS;
    const lead = resting ? [{ at: key.at - GLIDE_MS, pose: before }] : [];
    // A hidden page draws nothing, so its tracks are kept short here.
    this.#tracks.set(id, [...track.slice(-30), ...lead, key]);
  }

  #play(): void {
    this.stop();
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now() - this.#offset - BEHIND_MS;
      for (const [id, track] of this.#tracks) {
        const last = track.at(-1)!;
        const lying = this.#settled.find((piece) => piece.id === id)?.pose;
        const patience = lying && samePose(lying, last.pose) ? 0 : ABANDONED_MS;
        if (now > last.at + patience) this.#tracks.delete(id);
      }
      this.picture.value = this.#settled.map((piece) => {
        const track = this.#tracks.get(piece.id);
        return track ? { ...piece, pose: poseAt(track, now) } : piece;
      });
      if (this.#tracks.size > 0) this.#play();
    });
  }
}

function poseAt(track: readonly Key[], now: number): Pose {
  const next = track.findIndex(({ at }) => at > now);
  if (next <= 0) return track.at(next)!.pose;
  const [from, to] = [track[next - 1]!, track[next]!];
  return between(from.pose, to.pose, (now - from.at) / (to.at - from.at));
}
