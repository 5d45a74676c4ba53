/** Plays the music and the effects. Each is mixed once, and is then one buffer and one gain. */

import { computed, effect, signal } from "@preact/signals";
import { onTv } from "../browser/address.ts";
import { remembered } from "../browser/remembered.ts";
import { RATE } from "../browser/sample_rate.ts";
import {
  allowed,
  askedFor,
  audible,
  doWithout,
  phoneMusicOn,
  restSoon,
  sounding,
  wake,
} from "../browser/sound.ts";
import { type Cue, EFFECTS } from "./effects.ts";
import { EFFECTS_AT_ONCE, mixEffect, type Mixing, mixPiece } from "./mixing.ts";
import { barSeconds } from "./notation.ts";
import { type Piece, PIECES } from "./score.ts";

const tvMusicOn = remembered("music", true);
export const ducked = signal(false);

/** A TV may be a tab of the host's own browser, so each has its own switch. */
export function musicSwitch() {
  return onTv.value ? tvMusicOn : phoneMusicOn;
}

const SLICE_MS = 6;
const TOO_LATE_MS = 500;
/** The same effect again within this many seconds would only sound like one louder one. */
const TOGETHER = 0.06;
/** The time constants of fades, in seconds. Seven of them make silence. */
const [FADE, DUCKING, CUT] = [0.22, 0.08, 0.003];
const DUCKED = 0.3;

const buffers = new Map<Cue | Piece, Promise<AudioBuffer>>();

function bufferOf(name: Cue | Piece, mixing: Mixing): Promise<AudioBuffer> {
  if (!buffers.has(name)) buffers.set(name, inSlices(mixing));
  return buffers.get(name)!;
}

async function inSlices(mixing: Mixing): Promise<AudioBuffer> {
  for (let began = performance.now();;) {
    const { done, value: samples } = mixing.next();
    if (done) {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      buffer.getChannelData(0).set(samples);
      return buffer;
    }
    if (performance.now() - began < SLICE_MS) continue;
    await nextTask();
    began = performance.now();
  }
}

/** A timer would do, but a hidden tab gets only one a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => port1.onmessage = resume).finally(() => port1.close());
}

type Voice = { source: AudioBufferSourceNode; volume: GainNode };

function voiceOf(buffer: AudioBuffer, output: AudioNode): Voice {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  const volume = new GainNode(output.context);
  source.connect(volume).connect(output);
  sounding.add(source);
  source.onended = () => {
    volume.disconnect();
    sounding.delete(source);
    restSoon();
  };
  return { source, volume };
}

/** Returns when it will be silent. */
function fadeOut({ source, volume }: Voice, fade: number): number {
  const now = source.context.currentTime;
  volume.gain.setTargetAtTime(0, now, fade);
  source.stop(now + 7 * fade);
  return now + 7 * fade;
}

let effects: (Voice & { cue: Cue; from: number; until: number })[] = [];

export async function playEffect(cue: Cue, asked: number): Promise<void> {
  const [buffer, audio] = await Promise.all([bufferOf(cue, mixEffect(EFFECTS[cue])), wake()]);
  if (performance.now() - asked > TOO_LATE_MS) return;
  let from = audio.currentTime;
  effects = effects.filter(({ until }) => until > from).sort((a, b) => a.until - b.until);
  if (effects.some((other) => other.cue === cue && from - other.from < TOGETHER)) return;
  if (effects.length === EFFECTS_AT_ONCE) from = fadeOut(effects.shift()!, CUT);
  const voice = voiceOf(buffer, audio.destination);
  voice.source.start(from);
  effects.push({ ...voice, cue, from, until: from + buffer.duration });
}

const wanted = computed(() => {
  if (!allowed.value || !audible.value || !musicSwitch().value) return null;
  const pieces = askedFor.value.map(({ piece }) => piece);
  return pieces.includes("hurry") ? "hurry" : pieces.pop() ?? null;
});

let playing: (Voice & { piece: Piece; began: number }) | null = null;
let band: GainNode | undefined;
/** The long pieces go on from the bar where they stopped, so a turn does not always open alike. */
const bookmarks: Partial<Record<Piece, number>> = { lobby: 0, building: 0 };

function stopMusic(): void {
  if (!playing) return;
  const { piece, began, source } = playing;
  const bar = barSeconds(PIECES[piece]);
  const played = (source.context.currentTime - began) % source.buffer!.duration;
  if (piece in bookmarks) bookmarks[piece] = Math.floor(played / bar) * bar;
  fadeOut(playing, FADE);
  playing = null;
}

async function changeMusic(): Promise<void> {
  const piece = wanted.value;
  if (piece === playing?.piece) return;
  stopMusic();
  if (!piece) return;
  const buffer = await bufferOf(piece, mixPiece(PIECES[piece]));
  const audio = await wake();
  if (piece !== wanted.value || playing) return;
  if (!band) {
    band = new GainNode(audio, { gain: ducked.value ? DUCKED : 1 });
    band.connect(audio.destination);
  }
  const [voice, now, offset] = [voiceOf(buffer, band), audio.currentTime, bookmarks[piece] ?? 0];
  voice.volume.gain.value = 0;
  voice.volume.gain.setTargetAtTime(1, now, FADE);
  voice.source.loop = true;
  voice.source.start(now, offset);
  playing = { ...voice, piece, began: now - offset };
  // These two must come in on the moment.
  if (onTv.value) await bufferOf("hurry", mixPiece(PIECES.hurry));
  if (piece === "building") await bufferOf("podium", mixPiece(PIECES.podium));
}

// One screen's wish ends a frame before the next one's begins, which must not restart the piece.
wanted.subscribe(() => setTimeout(() => changeMusic().catch(doWithout), 120));

effect(() => {
  const level = ducked.value ? DUCKED : 1;
  band?.gain.setTargetAtTime(level, band.context.currentTime, DUCKING);
});
