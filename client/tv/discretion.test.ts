/** Who may be on show in a classroom. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { discreet, topFew } from "./discretion.ts";

const classroom = {
  made_up_names: false,
  door_closed: true,
  inside: true,
  waiting: false,
  console: null,
};

function onShow(scores: number[], room: Parameters<typeof topFew>[0] = { classroom }): number[] {
  return topFew(room, scores.map((score) => ({ score }))).map(({ score }) => score);
}

test("a class has at most five on show, and at most half", () => {
  assert.deepEqual(onShow([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]), [12, 11, 10, 9, 8]);
  assert.deepEqual(onShow([5, 4, 3, 2, 1]), [5, 4]);
  assert.deepEqual(onShow([5]), []);
  assert.deepEqual(onShow([5, 0], { classroom: null }), [5, 0]);
});

test("pupils who are level are not told apart, and no score is not a place", () => {
  assert.deepEqual(onShow([5, 3, 3, 3, 1, 1]), [5]);
  assert.deepEqual(onShow([3, 3, 3, 1]), []);
  assert.deepEqual(onShow([2, 0, -1, -2]), [2]);
});

test("a pupil's character shows only good news", () => {
  for (const mood of ["wrong", "out", undefined] as const) {
    assert.deepEqual(discreet({ classroom }, { mood, says: "cat?" }), { holds: undefined });
  }
  const right = { mood: "right", says: "+1" } as const;
  assert.deepEqual(discreet({ classroom }, right), right);
});
