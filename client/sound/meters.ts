/** Measures samples, for the tests and for `to_files.ts`. The page does not load it. */

import { RATE } from "../browser/sample_rate.ts";

export function peak(samples: Float32Array): number {
  let most = 0;
  for (let n = 0; n < samples.length; n++) most = Math.max(most, Math.abs(samples[n]!));
  return most;
}

/** In LUFS, by ITU-R BS.1770 for one channel, without its gates: the music has no silences. */
export function loudness(samples: Float32Array): number {
  return lufs(weighted(samples));
}

/** The loudness of each stretch of so many seconds. They overlap by three quarters. */
export function loudnesses(samples: Float32Array, seconds: number): number[] {
  const [heard, size] = [weighted(samples), seconds * RATE];
  const length = Math.floor((samples.length - size) / (size / 4)) + 1;
  return Array.from({ length }, (_, n) => lufs(heard.subarray(n * size / 4, n * size / 4 + size)));
}

function lufs(heard: Float32Array): number {
  let energy = 0;
  for (let n = 0; n < heard.length; n++) energy += heard[n]! * heard[n]!;
  return -0.691 + 10 * Math.log10(energy / heard.length);
}

/** As the ear weighs it: 4 dB more above 1.5 kHz, and nothing of the deepest bass. */
function weighted(samples: Float32Array): Float32Array {
  const shelved = filtered(samples, 1682, 0.7072, [1.585, 1.259, 1]);
  return filtered(shelved, 38.1, 0.5, [1, 0, 0]);
}

/** A second-order filter with these gains above, at and below its frequency. */
function filtered(samples: Float32Array, hertz: number, q: number, gains: number[]): Float32Array {
  const k = Math.tan(Math.PI * hertz / RATE);
  const terms = ([high = 1, band = 1, low = 1]: number[]) =>
    [
      high + band * k / q + low * k * k,
      2 * (low * k * k - high),
      high - band * k / q + low * k * k,
    ] as const;
  const [[b0, b1, b2], [a0, a1, a2]] = [terms(gains), terms([1, 1, 1])];
  const passed = new Float32Array(samples.length);
  for (let n = 0, next = 0, later = 0; n < samples.length; n++) {
    const sample = samples[n]!;
    const out = passed[n] = (b0 * sample + next) / a0;
    next = b1 * sample - a1 * out + later;
    later = b2 * sample - a2 * out;
  }
  return passed;
}
