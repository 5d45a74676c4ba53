import assert from "node:assert/strict";
import { test } from "node:test";
import { keyLink, secretIn } from "./text.ts";

const SECRET = "0123456789abcdef0123456789abcdef";
const KEY = `${SECRET}-aad2`;
const LINK = `http://old.test:8000/games/#key=${KEY}`;

test("a key is written as every release has written it", () => {
  assert.equal(keyLink("http://old.test:8000/games/", SECRET), LINK);
});

test("a key is found in a link, in a file or by itself", () => {
  for (const text of [LINK, `My key\r\n\r\n<${LINK}>.\r\nKeep it safe.`, ` ${KEY}\n`]) {
    assert.equal(secretIn(text), SECRET);
  }
});

test("a key that is cut short or has a wrong letter is called damaged", () => {
  for (let at = LINK.indexOf(KEY); at < LINK.length; at++) {
    const mistyped = LINK.slice(0, at) + (LINK[at] === "7" ? "8" : "7") + LINK.slice(at + 1);
    for (const text of [LINK.slice(0, at), mistyped]) {
      assert.throws(() => secretIn(text), { code: "key_damaged" });
    }
  }
});

test("other text is no key", () => {
  for (const text of ["", "BCDFG", "http://old.test/r/BCDFG", "le chat,cat\nle chien,dog"]) {
    assert.throws(() => secretIn(text), { code: "not_a_key" });
  }
});
