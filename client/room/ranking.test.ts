/** Who is placed where at the end, and who stands on the podium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { podium, ranking } from "./ranking.ts";

/** Seats count from 1. */
function ranked(scores: number[], winners: number[], idle: number[] = []) {
  const standings = scores.map((score, n) => (
    { seats: [n + 1], team: null, score, contends: !idle.includes(n + 1) }
  ));
  return ranking({ standings, winners });
}

const places = (sides: ReturnType<typeof ranked>) => sides.map((s) => [s.seats[0], s.place, s.won]);
const steps = (sides: ReturnType<typeof ranked>) =>
  podium(sides).map((step) => step.flatMap(({ seats }) => seats));

test("everyone who is level shares a step", () => {
  assert.deepEqual(steps(ranked([1, 3, 1, 2, 1, 0], [2])), [[2], [4], [1, 3, 5]]);
  assert.deepEqual(steps(ranked([2, 2, 2, 2, 1], [1, 2, 3, 4])), [[1, 2, 3, 4]]);
});

test("a side that cannot win comes last, whatever its score", () => {
  const sides = ranked([0, -2, -1, 4], [3], [1, 4]);
  assert.deepEqual(places(sides), [[3, 1, true], [2, 2, false], [4, 3, false], [1, 4, false]]);
  assert.deepEqual(steps(sides), [[3]]);
});

test("a winner comes first without the highest score", () => {
  assert.deepEqual(places(ranked([5, 3], [2])), [[2, 1, true], [1, 2, false]]);
});

test("nobody wins a game in which nobody scored", () => {
  assert.deepEqual(places(ranked([0, 0], [1, 2])), [[1, 1, false], [2, 1, false]]);
});
