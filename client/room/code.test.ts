/** The code box takes a code, or any link to the room. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "./code.ts";

for (
  const typed of [
    " bcd-fg ",
    "http://party.test/r/BCDFG",
    "http://party.test/r/bcdfg/",
    "http://party.test/r/BCDFG/tv",
    "http://party.test/r/BCDFG?fbclid=x&from=/r/ZZZZZ",
    "http://party.test/r/BCDFG#top",
    "party.test:8000/r/games/r/BCDFG/tv?x",
    "Coming? http://party.test/r/BCDFG. See you!",
  ]
) {
  test(`the code is found in "${typed}"`, () => assert.equal(codeIn(typed), "BCDFG"));
}
