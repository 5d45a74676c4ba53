/** A film ends on the picture that was guessed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Piece } from "../../protocol.gen.ts";
import { readPicture } from "../picture.ts";
import { flatAt, toWire } from "../pose.ts";
import { type Clip, Film } from "./film.ts";

const pose = (x: number) => toWire(flatAt({ x, y: 1200 }));
const fish = (x: number): Piece[] => [[1, "fish", pose(x), null, null]];
const laid = (at: number, picture: Piece[]) => ({ type: "picture", at, picture }) as const;
const held = (at: number, x: number) =>
  ({ type: "motion", round: 1, at, poses: [[1, pose(x)]] }) as const;

/** Where the fish is in each tenth of a second from when it is laid. */
function path(clip: Clip, guessed: Piece[]) {
  const film = new Film(clip, readPicture(guessed));
  const times = Array.from({ length: film.length / 100 + 2 }, (_, n) => n * 100);
  const places = times.map((time) => film.at(time)[0]?.pose.x);
  return places.slice(places.findIndex(Boolean));
}

test("a Clear that came before the right guess is not shown", () => {
  const clip = [laid(0, []), laid(500, fish(300)), laid(900, []), laid(900, [])];
  assert.deepEqual([...new Set(path(clip, fish(300)))], [300]);
});

test("a card that was in the air stops where it was guessed, and never jumps back", () => {
  const clip = [laid(0, fish(300)), held(2000, 600), held(2100, 900), held(2200, 1500)];
  for (const guessed of [900, 1600]) {
    const places = path([...clip, laid(0, fish(300))], fish(guessed));
    assert.deepEqual(places, [...places].sort((a, b) => a! - b!));
    assert.equal(places.at(-1), guessed);
  }
});
