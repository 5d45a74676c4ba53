/** A draft is read only by what it was for, and says when it cannot outlast a reload. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DraftSlot } from "./drafts.ts";

test("another turn finds nothing, and a discarded draft is gone from storage", () => {
  const slot = new DraftSlot<string>("guess", "turn 1");
  assert.equal(slot.write("light"), true);
  assert.equal(new DraftSlot("guess", "turn 1").read(), "light");
  assert.equal(new DraftSlot("guess", "turn 2").read(), undefined);
  slot.discard();
  assert.deepEqual([slot.read(), sessionStorage.length], [undefined, 0]);
});

test("a draft that does not fit lasts as long as the page, and guards against a reload", () => {
  const mayUnload = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const [slot, huge] = [new DraftSlot<string>("pack"), "w".repeat(11 * 2 ** 20)];
  slot.write("older");
  assert.equal(slot.write(huge), false);
  assert.deepEqual([slot.read() === huge, sessionStorage.length, mayUnload()], [true, 0, false]);
  slot.discard();
  assert.equal(mayUnload(), true);
});
