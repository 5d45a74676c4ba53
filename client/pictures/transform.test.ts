/** A pose gives one transform, in whichever unit the board is measured. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { flatAt } from "./pose.ts";
import { transformOf } from "./transform.ts";

const FLAT = flatAt({ x: 1200, y: 600 });

test("a flat card lies at its share of the board, whatever the board's size", () => {
  assert.equal(transformOf(FLAT, 100, "cqw").place, "translate(50cqw, 25cqw)");
  assert.deepEqual(transformOf(FLAT, 480, "px"), {
    place: "translate(240px, 120px)",
    shape: "rotate(0deg) scale(1)",
    height: 0,
  });
});

test("a card is mirrored before it is turned, so that it still turns clockwise", () => {
  const { shape } = transformOf({ ...FLAT, turn: 30, size: 50, mirror: true }, 100, "cqw");
  assert.equal(shape, "rotate(30deg) scale(0.5) scaleX(-1)");
});

test("a lifted card comes towards the eye", () => {
  const { shape, height } = transformOf({ ...FLAT, lift: 50 }, 1000, "px");
  assert.match(shape, /perspective\(1000px\) translateZ\(150px\)/);
  assert.equal(height, 50);
});

test("a tilted card casts a shadow", () => {
  const { shape, height } = transformOf({ ...FLAT, tiltX: 40, tiltY: -20 }, 100, "cqw");
  assert.match(shape, /rotateX\(40deg\) rotateY\(-20deg\)/);
  assert.equal(height, 12);
});
