/** The lobby knows what game its seats will make. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { SeatView } from "../../protocol.gen.ts";
import { lineupOf } from "./lineup.ts";

/** Each seat is `p` for a person or `b` for a bot, and then its team, if any. */
function lineup(seating: string, { bots_see = false, quiz = false } = {}) {
  const seats = seating.split(" ").map(([kind, team], id) =>
    ({ id, bot: kind === "b" ? "easy" : null, team: team ? Number(team) : null }) as SeatView
  );
  return lineupOf({ seats, bots_see }, { quiz });
}

test("two sides are partners, and more are rivals", () => {
  assert.equal(lineup("p p"), "partners");
  assert.equal(lineup("p0 p1 p0 p1"), "partners");
  assert.equal(lineup("p b", { bots_see: true }), "partners");
  assert.equal(lineup("p p b"), "rivals");
  assert.equal(lineup("p0 p1 p2 p0"), "rivals");
});

test("only bots give when asked to, or when nobody could guess a person's picture", () => {
  assert.equal(lineup("p p b", { quiz: true }), "only_bots");
  assert.equal(lineup("p b b"), "only_bots");
  assert.equal(lineup("p0 p0 b1 b1"), "only_bots");
});
