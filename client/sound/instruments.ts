/** The band. Each instrument is a few sine waves that die away at their own rates, and some noise. */

import { RATE } from "../browser/sample_rate.ts";

export type Instrument = {
  /** Each partial's multiple of the pitch, its level, and the seconds in which it falls to 1/e. */
  partials: [multiple: number, level: number, decay: number][];
  /** Noise in a band round the pitch: its level and decay. */
  noise?: [level: number, decay: number];
  attack: number;
  /** The seconds that it takes to fall silent once the note is over. */
  release: number;
  /** Whether higher partials come in later, as when a horn is blown. */
  swells?: boolean;
  /** In semitones. */
  vibrato?: number;
  /** How many semitones off it starts, and how quickly it slides to the pitch. */
  slide?: [semitones: number, decay: number];
};

export const BAND = {
  marimba: {
    partials: [[1, 1, 0.3], [2, 0.08, 0.15], [4, 0.28, 0.06], [9.9, 0.05, 0.015]],
    attack: 0.003,
    release: 0.3,
  },
  bell: {
    partials: [[1, 0.8, 0.55], [2, 0.22, 0.3], [3, 0.07, 0.15], [5.4, 0.06, 0.04]],
    attack: 0.003,
    release: 0.6,
  },
  piano: {
    partials: [[1, 0.8, 1.1], [2, 0.34, 0.55], [3, 0.13, 0.3], [4, 0.06, 0.18], [7, 0.03, 0.05]],
    attack: 0.006,
    release: 0.14,
  },
  pluck: {
    partials: [[1, 0.7, 0.35], [2, 0.4, 0.2], [3, 0.22, 0.12], [4, 0.1, 0.08], [5, 0.06, 0.05]],
    attack: 0.004,
    release: 0.15,
  },
  flute: {
    partials: [[1, 0.62, 3], [2, 0.15, 2], [3, 0.06, 1.5]],
    noise: [0.03, 0.2],
    attack: 0.04,
    release: 0.09,
    vibrato: 0.12,
  },
  horn: {
    partials: [[1, 0.5, 2], [2, 0.36, 1.6], [3, 0.24, 1.2], [4, 0.14, 0.9], [5, 0.08, 0.7], [
      6,
      0.04,
      0.5,
    ]],
    attack: 0.018,
    release: 0.08,
    swells: true,
    vibrato: 0.07,
    slide: [-0.5, 0.02],
  },
  // A TV's speakers give little under 150 Hz, so the ear needs the overtones to find the note.
  bass: {
    partials: [[1, 0.75, 0.7], [2, 0.5, 0.4], [3, 0.24, 0.22], [4, 0.1, 0.12]],
    attack: 0.008,
    release: 0.06,
  },
  bubble: { partials: [[1, 1, 0.07]], attack: 0.004, release: 0.1, slide: [-12, 0.018] },
  kick: { partials: [[1, 1, 0.07]], attack: 0.003, release: 0.1, slide: [16, 0.02] },
  block: { partials: [[1, 1, 0.025], [2.6, 0.3, 0.01]], attack: 0.001, release: 0.05 },
  snare: { partials: [[0.09, 0.35, 0.03]], noise: [1, 0.055], attack: 0.002, release: 0.1 },
  shaker: { partials: [], noise: [1, 0.028], attack: 0.008, release: 0.04 },
  swish: { partials: [], noise: [1, 0.45], attack: 0.35, release: 0.4, slide: [-24, 0.3] },
} satisfies Record<string, Instrument>;

export type Player = keyof typeof BAND;

const STEPS = 1 << 14;
const SINE = Float32Array.from({ length: STEPS }, (_, n) => Math.sin(2 * Math.PI * n / STEPS));
const VIBRATO_HERTZ = 5.2;
/** Pitch changes slowly, so it is worked out once for this many samples. */
const BLOCK = 32;

/** `pitch` is a MIDI number. */
export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** One note, which starts and ends at zero. */
export function sound(instrument: Instrument, pitch: number, seconds: number): Float32Array {
  const { partials, noise, attack, release, swells, vibrato = 0 } = instrument;
  const [off, slide] = instrument.slide ?? [0, 1];
  const samples = new Float32Array(Math.ceil((seconds + release) * RATE));
  const bent = Float32Array.from({ length: Math.ceil(samples.length / BLOCK) }, (_, block) => {
    const time = block * BLOCK / RATE;
    const waver = vibrato * Math.min(1, time * 3) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
    return hertz(pitch + waver + off * Math.exp(-time / slide));
  });
  for (const [multiple, level, decay] of partials) {
    if (hertz(pitch) * multiple > RATE * 0.45) continue;
    const rise = attack * (swells ? Math.sqrt(multiple) : 1);
    addPartial(samples, bent, multiple, envelope(level, rise, decay));
  }
  if (noise) addNoise(samples, bent, envelope(noise[0], attack, noise[1]));
  const fading = Math.floor(release * RATE);
  for (let n = 0; n < fading; n++) samples[samples.length - 1 - n]! *= (n / fading) ** 2;
  return samples;
}

function envelope(level: number, attack: number, decay: number) {
  return { level, rising: attack * RATE, fall: Math.exp(-1 / (decay * RATE)) };
}

type Envelope = ReturnType<typeof envelope>;

const INAUDIBLE = 1e-4;

function addPartial(samples: Float32Array, bent: Float32Array, multiple: number, shape: Envelope) {
  const { rising, fall } = shape;
  const stride = multiple * STEPS / RATE;
  let level = shape.level;
  let phase = 0;
  for (let n = 0; n < samples.length && level > INAUDIBLE; n++) {
    samples[n]! += SINE[phase & (STEPS - 1)]! * (n < rising ? level * n / rising : level);
    phase += bent[n / BLOCK | 0]! * stride;
    level *= fall;
  }
}

/** White noise, the same every time, through a state-variable band-pass filter. */
function addNoise(samples: Float32Array, bent: Float32Array, shape: Envelope) {
  const { rising, fall } = shape;
  let level = shape.level;
  let [seed, low, band, tuning] = [1, 0, 0, 0];
  for (let n = 0; n < samples.length && level > INAUDIBLE; n++) {
    if (n % BLOCK === 0) tuning = Math.tan(Math.PI * bent[n / BLOCK]! / RATE);
    seed = Math.imul(seed, 1664525) + 1013904223 | 0;
    const passed = (band + tuning * (seed / 2 ** 31 - low)) / (1 + tuning * (tuning + 1));
    band = 2 * passed - band;
    low += 2 * tuning * passed;
    samples[n]! += passed * (n < rising ? level * n / rising : level);
    level *= fall;
  }
}
