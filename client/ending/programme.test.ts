/** The order of the podium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { programme } from "./programme.ts";

function order(scores: number[], together = false) {
  const standings = scores.map((score, n) => ({ seats: [n], team: null, score, contends: true }));
  const winners = scores.flatMap((score, n) => score === Math.max(...scores) ? [n] : []);
  return programme({ standings, winners, together }).map(({ what }) => what);
}

test("the podium comes third, second, first, and then the awards", () => {
  assert.deepEqual(order([1, 4, 3, 2]), ["opening", 3, 2, "drum_roll", "winner", "awards"]);
});

test("a place that nobody has is not announced", () => {
  assert.deepEqual(order([4, 4, 1]), ["opening", 3, "drum_roll", "winner", "awards"]);
  assert.deepEqual(order([4, 0]), ["opening", "drum_roll", "winner", "awards"]);
});

test("nothing is held back when nobody has beaten anybody", () => {
  for (const beats of [order([5]), order([0, 0, 0]), order([3, 3], true)]) {
    assert.deepEqual(beats, ["winner", "awards"]);
  }
});
