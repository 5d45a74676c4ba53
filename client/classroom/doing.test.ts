import assert from "node:assert/strict";
import { test } from "node:test";
import type { Desk } from "../protocol.gen.ts";
import { doing } from "./doing.ts";

const DESK: Desk = {
  stage: "guessing",
  maker: 1,
  work: 1,
  round: 1,
  since: 1000,
  picture: [],
  answer: "owl",
  meaning: "",
  guessers: [2, 3, 4, 5, 6],
  solvers: [2],
  passed: [3],
  said: [4, 4, 4, 5].map((seat) => ({
    seat,
    text: "bat",
    close: false,
    withheld: false,
    slip: null,
  })),
  withheld: false,
};

function everybody(desk: Desk, now: number, ids = [1, 2, 3, 4, 5, 6, 7]) {
  return ids.map((id) => doing({ id, present: true }, { desks: [desk], looking_away: [] }, now));
}

test("a guesser is stuck after a pass or three tries, and idle only after a while", () => {
  const early = ["showing", "done", "stuck", "stuck", "guessing", "guessing", "here"];
  assert.deepEqual(everybody(DESK, 16_000), early);
  assert.deepEqual(everybody(DESK, 16_001), [...early.slice(0, 5), "idle", "here"]);
});

test("a builder who has laid nothing for a while is stuck", () => {
  const desk = { ...DESK, stage: "building" as const, guessers: [], solvers: [] };
  assert.deepEqual([everybody(desk, 2000, [1]), everybody(desk, 20_000, [1])], [["building"], [
    "stuck",
  ]]);
});

test("being away comes before anything on a desk", () => {
  const seen = { desks: [DESK], looking_away: [2] };
  assert.deepEqual(doing({ id: 2, present: true }, seen, 0), "elsewhere");
  assert.deepEqual(doing({ id: 3, present: false }, seen, 0), "away");
});
