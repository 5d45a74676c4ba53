/** A guesser watches the giver move a fish, over a link that delivers unevenly. */

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { fakeClock, FRAME_MS } from "../testing/clock.ts";
import type { Picture } from "./picture.ts";
import { Playback } from "./playback.ts";
import { flatAt, toWire } from "./pose.ts";

const poseAt = (x: number) => flatAt({ x, y: 500 });
const fishAt = (x: number): Picture => [
  { id: 1, card: "fish", pose: poseAt(x), group: null, colour: null },
];

function watching(t: TestContext) {
  const pass = fakeClock(t);
  const playback = new Playback(fishAt(0));
  return {
    pass,
    playback,
    /** `at` is on the giver's clock. */
    frame: (at: number, x: number) =>
      playback.moving({ type: "motion", round: 1, at, poses: [[1, toWire(poseAt(x))]] }),
    x: () => Math.round(playback.picture.value[0]!.pose.x),
  };
}

test("a card at rest glides to its next pose, a tenth of a second behind", (t) => {
  const { pass, frame, x } = watching(t);
  frame(5000, 800);
  pass(16);
  assert.equal(x(), 0);
  pass(48);
  assert.equal(x(), 440);
  pass(48);
  assert.equal(x(), 800);
});

test("frames that arrive in bursts play at the giver's steady speed", (t) => {
  const { pass, frame, x } = watching(t);
  frame(5000, 0);
  const seen: number[] = [];
  for (let now = FRAME_MS; now <= 640; now += FRAME_MS) {
    pass(FRAME_MS);
    if (now % 64 === 0) { for (const sent of [now - 32, now]) frame(5000 + sent, sent); }
    if (now > 128) seen.push(x());
  }
  const steps = seen.slice(1).map((place, n) => place - seen[n]!);
  assert.ok(steps.every((step) => Math.abs(step - FRAME_MS) <= 1), `${steps}`);
});

test("a card that is let go stays there", (t) => {
  const { pass, frame, playback, x } = watching(t);
  frame(5000, 800);
  pass(32);
  playback.arranged(fishAt(900), 5032);
  pass(3000);
  assert.equal(x(), 900);
});

test("a card returns to where it lay when the giver vanishes in mid-drag", (t) => {
  const { pass, frame, x } = watching(t);
  frame(5000, 800);
  pass(1500);
  assert.equal(x(), 800);
  pass(200);
  assert.equal(x(), 0);
});

test("a saved picture that later frames overtook does not pull the card back", (t) => {
  const { pass, frame, playback, x } = watching(t);
  frame(5000, 800);
  playback.arranged(fishAt(300), 4950);
  pass(200);
  assert.equal(x(), 800);
});

test("motion plays on after the giver reloads, and their clock starts again", (t) => {
  const { pass, frame, x } = watching(t);
  frame(90_000, 800);
  pass(200);
  frame(40, 1500);
  pass(200);
  assert.equal(x(), 1500);
});

test("a card that is put back goes in the next frame", (t) => {
  const { pass, playback } = watching(t);
  playback.arranged([], 5000);
  pass(FRAME_MS);
  assert.deepEqual(playback.picture.value, []);
});
