/**
 * The music, in C major and A minor. Every piece grows from one motif, which climbs a fourth and two
 * steps and peeps over the top: G C D E, G E. `notation.ts` says how to read it.
 */

import type { Player } from "./instruments.ts";
import type { Part, Score, Section } from "./notation.ts";

type Tune = { chords: string; line: string };

function played({ chords, line }: Tune, lead: Player, backing: Part[], transposed = 0): Section {
  return { chords, parts: [[lead, 1, line, transposed], ...backing] };
}

// The lobby: a stroll, with swing.

const OPENING =
  "G4 C5 D5 E5:2 G5 E5:2 | A5:2 G5 E5:3 -:2 | A4 D5 E5 F5:2 A5 F5:2 | G5:2 F5 D5:3 -:2";
const QUESTION: Tune = {
  chords: "C | Am7 | Dm7 | G7 | Em7 | A7 | Dm7 | G7",
  line: `${OPENING} |
    G4 B4 D5 E5:2 G5 E5:2 | A5:2 G5 E5:2 C#5 E5 G5 | F5:2 E5 D5:2 A4 C5 E5 | D5:5 -:3`,
};
const ANSWER: Tune = {
  chords: "C | Am7 | Dm7 | G7 | C7 | F Fm | C G7 | C6",
  line: `${OPENING} |
    G4 C5 D5 E5:2 G5 Bb5:2 | A5:2 F5 C5 Ab5:2 F5 D5 | E5 G5:2 E5 D5:2 B4 D5 | C5:5 -:3`,
};
const BRIDGE: Tune = {
  chords: "F | G7 | Em7 | Am | Dm7 | Am | D7 | G7",
  line: `A5:3 G5 F5:2 C5:2 | D5:3 E5 F5:2 G5:2 | G5:3 E5 D5:2 B4:2 | C5:3 D5 E5:4 |
    F5:3 E5 D5:2 A4:2 | C5 D5 E5 A5:3 E5:2 | F#5:3 E5 D5:2 A5:2 | G5:4 - F5 D5 B4`,
};
const ASIDE: Tune = {
  chords: "Am | Em7 | F | C | Dm7 | Am | F | G7",
  line: `E4 A4 B4 C5:2 E5 C5:2 | B4:4 -:4 | C5 F5 G5 A5:2 C6 A5:2 | G5:4 -:4 |
    - F5 E5 D5:2 A4 D5:2 | - E5 D5 C5:2 A4 C5:2 | A4:2 C5:2 F5:2 A5:2 | G5:2 -:6`,
};
const SHAKER: Part = ["shaker", 0.2, "A8:2, A8 A8, A8:2, A8 A8,"];
const STROLL: Part[] = [
  ["bass", 0.7, "R:3 - V:2 -:2 | R:3 - R:2 V, -"],
  ["piano", 0.27, "-:2 X -:3 X - | -:2 X -:2 X:2, -"],
  SHAKER,
];
const WALK: Part[] = [
  ["bass", 0.62, "R:2 T:2 V:2 T:2"],
  ["piano", 0.25, "X:2 - X:3, -:2"],
  ["kick", 0.35, "C2 -:3 C2, -:3"],
  ["snare", 0.16, "-:2 C7 -:3 C7 -"],
  SHAKER,
];
const TIPTOE: Part[] = [
  ["bass", 0.65, "R:6 V:2,"],
  ["pluck", 0.4, "a c b d - c, b c,"],
  ["block", 0.13, "-:2 G5 -:3 G5 - | -:2 G5 -:2 C6 G5 -"],
];
const ECHO: Part = ["bell", 0.3, "-:8 | -:5 E6 G6 A6 | -:8 | -:5 D6 F6 G6 | -:8 | -:8 | -:8 | -:8"];

const lobby: Score = {
  tempo: 112,
  swing: 0.28,
  level: 0.127,
  sections: [
    played(QUESTION, "marimba", STROLL),
    played(ANSWER, "marimba", [...STROLL, ECHO]),
    played(BRIDGE, "flute", WALK),
    played(ANSWER, "piano", [...STROLL, ECHO]),
    played(ASIDE, "bell", TIPTOE),
    played(QUESTION, "flute", [...WALK, ECHO]),
    played(BRIDGE, "marimba", TIPTOE),
    played(ANSWER, "flute", [...STROLL, ["marimba", 0.4, ANSWER.line, -12]]),
  ],
};

// Building: people are thinking, so the motif goes at half speed and leaves long gaps.

const MUSING: Tune = {
  chords: "Cmaj7 | Cmaj7 | Fmaj7 | Fmaj7 | Am7 | Em7 | Fmaj7 | G",
  line: `-:2 G4:2 C5:2 D5:2 | E5:3 G5 E5:4 | A4:6 -:2 | -:8 |
    -:2 E4:2 A4:2 B4:2 | D5:3 E5 B4:4 | C5:4 A4:4 | D5:4 -:4`,
};
const FINDING: Tune = {
  chords: "Cmaj7 | Em7 | Fmaj7 | Dm7 | Em7 | Am7 | Dm7 G | C6",
  line: `-:2 G4:2 C5:2 D5:2 | E5:3 G5 E5:4 | A5:6 G5:2 | F5:4 -:4 |
    -:2 G5:2 E5:2 D5:2 | C5:3 E5 A4:4 | F5:3 E5 D5:4 | C5:4 -:4`,
};
const DOUBTING: Tune = {
  chords: "Am7 | D7 | Am7 | D7 | Fmaj7 | Em7 | Dm7 | G",
  line: `E5 - E5 G5 A5:2 -:2 | -:4 F#5 E5 D5:2 | C5 - C5 D5 E5:2 -:2 | -:4 D5 C5 A4:2 |
    A4 C5 E5:4 -:2 | G4 B4 D5:4 -:2 | F4 A4 C5:2 E5:2 D5:2 | B4:4 -:4`,
};
const TICKING: Part[] = [
  ["bass", 0.72, "R:3 R:3, V:2,"],
  ["pluck", 0.42, "a c, b d, a c, b c,"],
  ["shaker", 0.14, "- A8 - A8, - A8 A8, A8,"],
];
const TINKERING: Part[] = [
  ["bass", 0.72, "R:2 - R V:2 - V,"],
  ["piano", 0.26, "X:3 X:3, -:2"],
  ["marimba", 0.3, "- d - c d, - b c,"],
  ["block", 0.11, "G5 -:2 G5 -:2 G5 - | -:2 C6 - G5 -:3"],
  ["kick", 0.28, "C2 -:3 C2, -:3"],
];

const building: Score = {
  tempo: 92,
  level: 0.135,
  sections: [
    played(MUSING, "piano", TICKING),
    played(FINDING, "bell", TICKING),
    played(DOUBTING, "marimba", TINKERING),
    played(MUSING, "flute", TINKERING),
    { chords: DOUBTING.chords, parts: [...TICKING, ["piano", 0.36, "X:8"]] },
    played(FINDING, "flute", TICKING),
  ],
};

// The last seconds: a bar a second, like the clock, and the motif climbs in the minor.

const CHASE: Tune = {
  chords: "Am | Am | F | F | Dm | Dm | E7 | E7",
  line: `E4 - A4 B4 C5:2 E5:2 | C5:2 -:2 A4 - A4 - | F4 - A4 C5 D5:2 F5:2 | C5:2 -:2 A4 - C5 - |
    A4 - D5 E5 F5:2 A5:2 | F5:2 -:2 D5 - F5 - | B4 - E5 F#5 G#5:2 B5:2 | G#5 E5 G#5 E5 B5 G#5 E5 D5`,
};
const RUNNING: Part[] = [
  ["bass", 0.75, "R - R - V - R -"],
  ["pluck", 0.3, "-:2 X -:3 X -"],
  ["kick", 0.4, "C2 -:3 C2 -:3"],
  ["shaker", 0.2, "A8, A8, A8 A8, A8, A8, A8 A8,"],
];

const hurry: Score = {
  tempo: 240,
  level: 0.113,
  sections: [
    played(CHASE, "marimba", RUNNING),
    played(CHASE, "horn", [...RUNNING, ["snare", 0.25, "-:4 C7 -:2 C7,"]]),
  ],
};

// The podium: the motif as a march, and the lobby's tune comes back for a bow.

const TRIUMPH: Tune = {
  chords: "C | F C | Am | D7 G | C | F | C G7 | C",
  line: `G4 C5 - D5 E5:2 G5:2 | A5:3 F5 G5:3 - | E4 A4 - B4 C5:2 E5:2 | F#5:3 D5 G5:3 - |
    G4 C5 - D5 E5:2 G5:2 | A5:2 C6:2 A5 G5 F5 A5 | G5:3 E5 D5:2 G5:2 | C5:5 -:3`,
};
const MARCH: Part[] = [
  ["bass", 0.7, "R:1.5 -:2.5 V:1.5 -:2.5 | R:1.5 -:2.5 R:1.5 -:2.5"],
  ["horn", 0.24, "-:2 X -:3 X -"],
  ["kick", 0.35, "C2 -:3 C2 -:3"],
  ["snare", 0.3, "-:2 C7 -:2 C7, C7 - | -:2 C7 - C7:0.5, C7:0.5, C7, C7 C7,"],
];

const podium: Score = {
  tempo: 124,
  level: 0.135,
  sections: [
    played(TRIUMPH, "horn", MARCH, -12),
    played(TRIUMPH, "horn", [...MARCH, ["bell", 0.3, TRIUMPH.line, 12]]),
    played(BRIDGE, "flute", WALK),
    played(ANSWER, "marimba", [...MARCH, ECHO]),
    played(ASIDE, "bell", TIPTOE),
  ],
};

export const PIECES = { lobby, building, hurry, podium };

export type Piece = keyof typeof PIECES;
