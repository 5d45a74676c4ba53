/** A picture is made again in the order in which it was laid. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPicture } from "../picture.ts";
import { flatAt, toWire } from "../pose.ts";
import { firstLaid } from "./order.ts";

const pose = toWire(flatAt({ x: 0, y: 0 }));

test("a card that was laid last and slid behind comes last, and lies behind", () => {
  const picture = readPicture([
    [10, "waves", pose, null, null],
    [2, "fish", pose, null, null],
    [9, "hat", pose, null, null],
  ]);
  const cards = (count: number) => firstLaid(picture, count).map(({ card }) => card);
  assert.deepEqual([0, 1, 2, Infinity].map(cards), [
    [],
    ["fish"],
    ["fish", "hat"],
    ["waves", "fish", "hat"],
  ]);
});
