/** Measures the very samples that the page plays. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { RATE } from "../browser/sample_rate.ts";
import { EFFECTS } from "./effects.ts";
import { loudness, loudnesses, peak } from "./meters.ts";
import { EFFECTS_AT_ONCE, finished, mixEffect, mixPiece } from "./mixing.ts";
import { notesOf, notesOfPhrase, type Score } from "./notation.ts";
import { PIECES } from "./score.ts";

const pieces = Object.entries(PIECES).map(([name, it]) => [name, finished(mixPiece(it))] as const);
const effects = Object.entries(EFFECTS).map(([name, it]) =>
  [name, finished(mixEffect(it))] as const
);

function within(name: string, value: number, least: number, most: number) {
  assert(value >= least && value <= most, `${name}: ${value} is not from ${least} to ${most}`);
}

/** The amplitude of one frequency in a tenth of a second. */
function amplitude(samples: Float32Array, from: number, hertz: number): number {
  const heard = samples.subarray(Math.round(from * RATE)).subarray(0, RATE / 10);
  const along = (wave: (angle: number) => number) =>
    heard.reduce((sum, sample, n) => sum + sample * wave(2 * Math.PI * hertz * n / RATE), 0);
  return 2 * Math.hypot(along(Math.sin), along(Math.cos)) / heard.length;
}

test("the meter reads the standard's full-scale tone as -3 LUFS", () => {
  const tone = Float32Array.from(
    { length: RATE },
    (_, n) => Math.sin(2 * Math.PI * 997 * n / RATE),
  );
  within("997 Hz", loudness(tone), -3.11, -2.91);
});

test("every piece is about as loud as the others, and has no hole or outburst", () => {
  for (const [name, samples] of pieces) {
    within(name, loudness(samples), -26.5, -23.5);
    for (const stretch of loudnesses(samples, 3)) within(`3 s of ${name}`, stretch, -33, -20);
  }
});

test("every effect can be heard, and starts and ends in silence", () => {
  for (const [name, samples] of effects) {
    within(name, Math.max(...loudnesses(samples, 0.4)), -30, -19);
    assert.equal(Math.abs(samples[0]!) + Math.abs(samples.at(-1)!), 0, name);
  }
});

test("the loudest effects together do not clip the music's loudest moment", () => {
  const highest = (all: typeof pieces) => Math.max(...all.map(([, samples]) => peak(samples)));
  within("the sum", highest(pieces) + EFFECTS_AT_ONCE * highest(effects), 0.5, 0.99);
});

test("where a loop joins, it sounds as if the band had played on", () => {
  for (const [name, score] of Object.entries(PIECES)) {
    const looped = pieces.find(([other]) => other === name)![1];
    const sections = [score.sections.at(-1)!, score.sections[0]!];
    const onward = finished(mixPiece({ ...score, sections }));
    const join = Math.round(onward.length / 2);
    const bend = (at: (n: number) => number) => Math.abs(at(-1) - 2 * at(0) + at(1));
    const round = (n: number) => looped.at(n)!;
    const straight = (n: number) => onward[join + n]!;
    within(`${name}'s step`, Math.abs(round(0) - round(-1)), 0, 0.01);
    within(`${name}'s bend`, bend(round), 0, bend(straight) + 0.002);
    const level = (at: (n: number) => number) =>
      Math.hypot(...Array.from({ length: 2000 }, (_, n) => at(n - 1000)));
    within(`${name}'s level`, level(round) / level(straight), 0.95, 1.05);
  }
});

const ONE_BAR = (line: string): Score => ({
  tempo: 60,
  level: 0.2,
  sections: [{ chords: "C", parts: [["flute", 1, line]] }],
});

test("a note that rings past the end is heard at the start", () => {
  const samples = finished(mixPiece(ONE_BAR("-:7 A4")));
  within("the tail", peak(samples.subarray(0, 100)), 0.05, 0.3);
  within("the join", Math.abs(samples[0]! - samples.at(-1)!), 0, 0.03);
});

test("the lobby opens with the motif, in tune and in time", () => {
  const quaver = 30 / 112;
  const motif = [[0, 392], [1.28, 523.3], [2, 587.3], [3.28, 659.3], [5.28, 784], [
    6,
    659.3,
  ]] as const;
  const samples = pieces[0]![1];
  for (const [at, hertz] of motif) {
    const heard = (semitones: number) =>
      amplitude(samples, at * quaver, hertz * 2 ** (semitones / 12));
    assert(heard(0) > 0.05 && heard(0) > 2 * Math.max(heard(-1), heard(1)), `${hertz} Hz`);
  }
});

test("every pitched effect keeps to C major", () => {
  for (const [name, [quaver, ...parts]] of Object.entries(EFFECTS)) {
    for (const { pitch } of parts.flatMap((part) => notesOfPhrase(part, quaver))) {
      assert([0, 2, 4, 5, 7, 9, 11].includes(pitch % 12), name);
    }
  }
});

test("a bar of the wrong length is refused", () => {
  assert.throws(() => notesOf(ONE_BAR("C4:4 D4:3")), /7 quavers/);
});
