/** Turns notes into samples. It yields often, so that a slow device can draw in between. */

import { RATE } from "../browser/sample_rate.ts";
import type { Effect } from "./effects.ts";
import { BAND, sound } from "./instruments.ts";
import { lengthOf, type Note, notesOf, notesOfPhrase, type Score } from "./notation.ts";

export type Mixing = Generator<void, Float32Array>;

/** Few enough that they cannot clip, even over the music's loudest moment. */
export const EFFECTS_AT_ONCE = 2;

/** The room's echoes, in samples. No two share a factor, so that they do not ring. */
const ECHOES = [941, 1153, 1327, 1559];
const FEEDBACK = 0.72;
const DAMPING = 0.4;
const WET = 0.07;
const TAIL = RATE / 2;
/** By now an echo is far below one step of a 16-bit sample. */
const FORGOTTEN = 2 * RATE;

/** What rings on past the end is heard at the start, so the loop has no join. */
export function* mixPiece(score: Score): Mixing {
  const samples = new Float32Array(Math.round(lengthOf(score) * RATE));
  yield* addNotes(samples, notesOf(score));
  const room = emptyRoom();
  yield* echo(samples.slice(-FORGOTTEN), room);
  yield* echo(samples, room);
  return samples;
}

export function* mixEffect([quaver, ...parts]: Effect): Mixing {
  const notes = parts.flatMap((part) => notesOfPhrase(part, quaver));
  const end = Math.max(...notes.map((note) => note.at + note.seconds + BAND[note.player].release));
  const samples = new Float32Array(Math.ceil(end * RATE) + TAIL);
  yield* addNotes(samples, notes);
  yield* echo(samples, emptyRoom());
  for (let n = 0; n < TAIL; n++) samples[samples.length - 1 - n]! *= n / TAIL;
  return samples;
}

export function finished(mixing: Mixing): Float32Array {
  for (;;) {
    const step = mixing.next();
    if (step.done) return step.value;
  }
}

/** A note that comes many times is made once. */
function* addNotes(samples: Float32Array, notes: Note[]) {
  const alike = new Map<string, Note[]>();
  for (const note of notes) {
    const key = `${note.player} ${note.pitch} ${note.seconds.toFixed(3)}`;
    alike.set(key, [...alike.get(key) ?? [], note]);
  }
  for (const times of alike.values()) {
    const { player, pitch, seconds } = times[0]!;
    const made = sound(BAND[player], pitch, seconds);
    for (const { at, level } of times) {
      const start = Math.round(at * RATE);
      const fitting = samples.length - start;
      add(samples.subarray(start), made.subarray(0, fitting), level);
      add(samples, made.subarray(fitting), level);
      yield;
    }
  }
}

function add(samples: Float32Array, note: Float32Array, level: number): void {
  for (let n = 0; n < note.length; n++) samples[n]! += note[n]! * level;
}

function emptyRoom() {
  return ECHOES.map((delay) => ({ line: new Float32Array(delay), at: 0, dulled: 0 }));
}

type Room = ReturnType<typeof emptyRoom>;

function* echo(samples: Float32Array, room: Room) {
  for (let start = 0; start < samples.length; start += TAIL) {
    const block = samples.subarray(start, start + TAIL);
    const dry = block.slice();
    for (const wall of room) addEcho(block, dry, wall);
    yield;
  }
}

/** A comb filter that loses its treble each time round. */
function addEcho(samples: Float32Array, dry: Float32Array, wall: Room[number]): void {
  let { line, at, dulled } = wall;
  for (let n = 0; n < dry.length; n++) {
    dulled += (line[at]! - dulled) * (1 - DAMPING);
    samples[n]! += dulled * WET;
    line[at] = dry[n]! + dulled * FEEDBACK;
    if (++at === line.length) at = 0;
  }
  Object.assign(wall, { at, dulled });
}
