import assert from "node:assert/strict";
import { test } from "node:test";
import { secondsShown } from "./deadline.ts";

test("a builder's clock does not jump when others finish, until the last warning", () => {
  assert.equal(secondsShown(20_000, 75_000, 75_000), 55);
  assert.equal(secondsShown(20_000, 48_000, 75_000), 55);
  assert.equal(secondsShown(38_000, 48_000, 75_000), 10);
  assert.equal(secondsShown(39_000, 69_000, 75_000), 36);
  assert.equal(secondsShown(80_000, 75_000, 75_000), 0);
});
