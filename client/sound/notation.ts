/**
 * Reads the score. A line is bars of eight quavers, parted by `|`. `E5` is a quaver, `E5:3` lasts
 * three, `-` is a rest, `C4+E4` sounds both, and `,` after a note plays it softly.
 *
 * An accompaniment names its notes by the chord of the moment, and repeats to fill its section:
 * `R` is the root in the bass, `T` the third and `V` the fifth; `a` to `d` are the chord's notes
 * from the bottom up, round middle C; and `X` is all of those together.
 */

import type { Player } from "./instruments.ts";

export type Note = { player: Player; pitch: number; at: number; seconds: number; level: number };

export type Part = [player: Player, level: number, line: string, transposed?: number];

/** `chords` has one or two for each bar. */
export type Section = { chords: string; parts: Part[] };

export type Score = {
  /** Crotchets a minute. */
  tempo: number;
  /** How late every second quaver comes, as a share of a quaver. */
  swing?: number;
  level: number;
  sections: Section[];
};

const QUAVERS = 8;
const SOFTLY = 0.55;
const LETTERS = "C D EF G A B";
const CHORDS: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "6": [0, 4, 7, 9],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};
const LOWEST_BASS = 41;
const LOWEST_CHORD = 55;

export function barSeconds({ tempo }: Score): number {
  return 4 * 60 / tempo;
}

export function lengthOf(score: Score): number {
  const bars = score.sections.flatMap(({ chords }) => chords.split("|"));
  return bars.length * barSeconds(score);
}

export function notesOf(score: Score): Note[] {
  const quaver = barSeconds(score) / QUAVERS;
  const time = (at: number) => (at + (at % 2 === 1 ? score.swing ?? 0 : 0)) * quaver;
  const notes: Note[] = [];
  let start = 0;
  for (const { chords, parts } of score.sections) {
    const harmony = chords.split("|").map(words);
    for (const [player, level, line, transposed = 0] of parts) {
      const bars = line.split("|").map(readBar);
      if (harmony.length % bars.length) throw new Error(`This does not fit its chords: ${line}`);
      harmony.forEach((names, bar) => {
        for (const { tones, at, quavers, stress } of bars[bar % bars.length]!) {
          const chord = names[Math.floor(at / QUAVERS * names.length)]!;
          const from = (start + bar) * QUAVERS + at;
          const timing = { at: time(from), seconds: time(from + quavers) - time(from) };
          for (const pitch of tones.flatMap((tone) => pitchesOf(tone, chord))) {
            const loud = score.level * level * stress * (at % 2 ? 0.88 : 1);
            notes.push({ player, pitch: pitch + transposed, level: loud, ...timing });
          }
        }
      });
    }
    start += harmony.length;
  }
  return notes;
}

/** A line without bars or chords, whose quaver lasts so many seconds. */
export function notesOfPhrase([player, level, line]: Part, quaver: number): Note[] {
  return read(line).flatMap(({ tones, at, quavers, stress }) =>
    tones.map((tone) => ({
      player,
      pitch: pitchOf(tone),
      at: at * quaver,
      seconds: quavers * quaver,
      level: level * stress,
    }))
  );
}

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function read(line: string) {
  let end = 0;
  return words(line).map((word) => {
    const [tones, length = 1] = word.replace(",", "").split(":");
    const [at, quavers] = [end, Number(length)];
    end += quavers;
    const stress = word.includes(",") ? SOFTLY : 1;
    return { tones: tones === "-" ? [] : tones!.split("+"), at, quavers, stress };
  });
}

function readBar(bar: string) {
  const steps = read(bar);
  const quavers = steps.reduce((sum, step) => sum + step.quavers, 0);
  if (quavers !== QUAVERS) throw new Error(`This bar has ${quavers} quavers: ${bar}`);
  return steps;
}

/** Parts `F#m7` or `Bb4` into semitones above C, and the rest. */
function spelt(name: string): [number, string] {
  const [, letter, sign, rest] = /^([A-G])([#b]?)(.*)$/.exec(name)!;
  return [LETTERS.indexOf(letter!) + (sign === "#" ? 1 : sign === "b" ? -1 : 0), rest!];
}

function pitchOf(name: string): number {
  const [semitones, octave] = spelt(name);
  return semitones + 12 * (Number(octave) + 1);
}

function pitchesOf(tone: string, chord: string): number[] {
  if (tone.length > 1) return [pitchOf(tone)];
  const [root, kind] = spelt(chord);
  const steps = CHORDS[kind]!;
  const above = (lowest: number, step: number) => lowest + (root + step + 120 - lowest) % 12;
  if ("RTV".includes(tone)) return [above(LOWEST_BASS, steps["RTV".indexOf(tone)]!)];
  // The bass has the root, which in a chord of four would only crowd its neighbour.
  const voiced = steps.slice(-3).map((step) => above(LOWEST_CHORD, step)).sort((a, b) => a - b);
  return tone === "X" ? voiced : [[...voiced, voiced[0]! + 12]["abcd".indexOf(tone)]!];
}
