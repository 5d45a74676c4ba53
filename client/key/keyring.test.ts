import assert from "node:assert/strict";
import { test } from "node:test";
import { secret } from "../net/identity.ts";
import { noteVisit, visited } from "../room/visited.ts";
import { forgetKey, inUse, setAside, switchTo } from "./keyring.ts";

test("opening keys loses no identity, and forgetting one leaves no trace of it", () => {
  setAside.value = [];
  secret.value = "own";
  noteVisit("BCDFG");
  const own = inUse();
  for (const key of ["ana", "ben", "ben", "ana"]) switchTo(key);
  assert.deepEqual([secret.value, visited.value], ["ana", []]);
  assert.deepEqual(setAside.value.map((each) => each.secret), ["ben", "own"]);
  forgetKey();
  forgetKey();
  assert.deepEqual([inUse(), setAside.value], [own, []]);
});
