import assert from "node:assert/strict";
import { test } from "node:test";
import { Announcer, localVoice } from "./announcer.ts";

function listening() {
  const room = { heard: [] as string[], now: 0, finish: () => {} };
  const announcer = new Announcer({
    say(text, done) {
      room.heard.push(text);
      room.finish = done;
    },
    hush: () => room.heard.push("(hush)"),
  }, () => room.now);
  return { room, announcer };
}

const [clue, answer, winner] = [{ text: "Food" }, { text: "Pizza" }, { text: "Ana wins" }];

test("lines are read once each, in turn", () => {
  const { room, announcer } = listening();
  announcer.follow([clue]);
  announcer.follow([clue, answer]);
  assert.deepEqual(room.heard, ["Food"]);
  room.finish();
  room.finish();
  announcer.follow([clue, answer]);
  assert.deepEqual(room.heard, ["Food", "Pizza"]);
});

test("what is no longer written is broken off, or never begun", () => {
  const { room, announcer } = listening();
  announcer.follow([clue, answer]);
  const lateEnd = room.finish;
  announcer.follow([winner, { text: "Well done" }]);
  lateEnd();
  assert.deepEqual(room.heard, ["Food", "(hush)", "Ana wins"]);
});

test("a line that has waited three seconds is dropped", () => {
  const { room, announcer } = listening();
  announcer.follow([clue, answer]);
  room.now = 3000;
  room.finish();
  assert.deepEqual(room.heard, ["Food"]);
});

test("only a local voice in the page's language will do", () => {
  const voice = (lang: string, localService: boolean) => ({ lang, localService, default: false });
  const voices = [voice("de-DE", false), voice("fr_CA", true), voice("fr-FR", true)];
  assert.equal(localVoice(voices, "de", ["de-DE"]), undefined);
  assert.equal(localVoice(voices, "fr", ["en-GB"]), voices[1]);
  assert.equal(localVoice(voices, "fr", ["fr-FR"]), voices[2]);
});
