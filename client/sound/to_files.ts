/** Writes every piece and effect to a folder as WAV files, with the code that the page uses. */

import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { RATE } from "../browser/sample_rate.ts";
import { EFFECTS } from "./effects.ts";
import { loudness, loudnesses, peak } from "./meters.ts";
import { finished, mixEffect, type Mixing, mixPiece } from "./mixing.ts";
import { PIECES } from "./score.ts";

/** 16 bits, one channel. */
function wav(samples: Float32Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF....WAVEfmt ....................data");
  const fields = { 4: file.length - 8, 16: 16, 24: RATE, 28: 2 * RATE, 40: 2 * samples.length };
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(at));
  const shortFields = { 20: 1, 22: 1, 32: 2, 34: 16 };
  for (const [at, value] of Object.entries(shortFields)) file.writeUInt16LE(value, Number(at));
  samples.forEach((sample, n) => file.writeInt16LE(Math.round(sample * 32767), 44 + 2 * n));
  return file;
}

function save(file: string, mixing: Mixing, measure: (samples: Float32Array) => number) {
  const began = performance.now();
  const samples = finished(mixing);
  const took = Math.round(performance.now() - began);
  writeFileSync(`${folder}/${file}`, wav(samples));
  return {
    file,
    seconds: Number((samples.length / RATE).toFixed(1)),
    LUFS: Number(measure(samples).toFixed(1)),
    peak: Number(peak(samples).toFixed(2)),
    "ms to mix": took,
  };
}

const folder = argv[2] ?? ".";
const loudestMoment = (samples: Float32Array) => Math.max(...loudnesses(samples, 0.4));
mkdirSync(folder, { recursive: true });
console.table([
  ...Object.entries(PIECES).map(([name, it]) => save(`music-${name}.wav`, mixPiece(it), loudness)),
  ...Object.entries(EFFECTS).map(([name, it]) => save(`${name}.wav`, mixEffect(it), loudestMoment)),
]);
