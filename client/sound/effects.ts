/** The effects, played by the same band and in the same key as the music. */

import type { Part } from "./notation.ts";

export type Effect = [quaverSeconds: number, ...parts: Part[]];

const ROLL = "C7, ".repeat(10) + "C7 ".repeat(8);

export const EFFECTS = {
  tap: [0.04, ["marimba", 0.15, "G5"]],
  flip: [0.03, ["shaker", 0.2, "C8"], ["pluck", 0.16, "- D5"]],
  arrive: [0.08, ["marimba", 0.16, "G4 C5:2"]],
  pop: [0.07, ["bubble", 0.25, "G5 C6"]],
  like: [0.06, ["bubble", 0.16, "E6"], ["bell", 0.12, "- G6"]],
  tick: [0.05, ["block", 0.24, "E6"]],
  score: [0.05, ["bell", 0.14, "G5 C6"]],
  close: [0.09, ["flute", 0.24, "D5 E5 D5:2"]],
  wrong: [0.11, ["pluck", 0.16, "E3 C3:2"], ["bass", 0.05, "E3 C3:2"]],
  lost: [0.09, ["marimba", 0.16, "E5 C5:2"]],
  again: [0.09, ["marimba", 0.15, "G4 E4 C4:2"]],
  won: [0.07, ["marimba", 0.1, "G4 C5 D5 E5 G5:2"], ["bell", 0.095, "-:4 C6+E6:3"]],
  blurt: [0.05, ["bubble", 0.22, "C5 G5 E6"]],
  flop: [0.24, ["horn", 0.2, "A3 G3 F3 E3:3"]],
  roll: [0.04, ["snare", 0.3, ROLL]],
  gong: [0.3, ["bell", 0.11, "C3+G3+C4:3"]],
  curtain: [0.07, ["swish", 0.3, "G7:7"], ["pluck", 0.12, "C4 E4 G4 A4 C5 D5 E5 G5 C6:3"]],
  round: [0.11, ["horn", 0.16, "G4 C5 D5 E5:3"], ["marimba", 0.07, "-:3 C4+G4:3"]],
  place: [0.1, ["horn", 0.1, "G4 E4+G4+C5:4"], ["kick", 0.1, "- C2"]],
  award: [0.06, ["bell", 0.125, "C6 D6 E6 G6 E6:3"]],
  fanfare: [
    0.13,
    ["horn", 0.155, "G4 C5 D5 E5:2 G5 E5 G5:6"],
    ["horn", 0.08, "-:3 G4+C5:2 -:2 C4+C5+E5:6"],
    ["bell", 0.07, "-:7 C6 E6 G6 C7:3"],
    ["snare", 0.1, "C7, C7, C7, C7:2 C7, C7, C7"],
  ],
} satisfies Record<string, Effect>;

export type Cue = keyof typeof EFFECTS;
