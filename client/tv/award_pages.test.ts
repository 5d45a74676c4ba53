/** The turns that the awards take on the TV. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Award } from "../protocol.gen.ts";
import { inPages } from "./award_pages.ts";

function pages(...holders: number[][]) {
  const awards = holders.map((seats) => ({ seats, shared: seats.length > 1 }) as unknown as Award);
  return inPages(awards, 19).map((page) => page.map(({ seats }) => seats));
}

test("everybody has an award before anybody has a second", () => {
  assert.deepEqual(pages([3], [1], [1], [2], [4]), [[[3], [1], [2], [4]], [[1]]]);
});

test("a shared award waits behind those that name only new players", () => {
  assert.deepEqual(pages([1], [1, 2], [1, 3], [4]), [[[1], [4], [1, 2]], [[1, 3]]]);
});
