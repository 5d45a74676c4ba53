/** Short synthesised sounds, and vibration where there is any. Mute silences the sounds. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { remembered } from "./remembered.ts";

export const muted = remembered("muted", false);

type Cue = { notes: number[]; beat: number; wave: OscillatorType; buzz?: number[] };

const CUES = {
  arrive: { notes: [523, 784], beat: 0.07, wave: "sine" },
  flip: { notes: [660], beat: 0.05, wave: "triangle" },
  tap: { notes: [880], beat: 0.04, wave: "sine", buzz: [12] },
  wrong: { notes: [196, 147], beat: 0.11, wave: "triangle", buzz: [60, 40, 60] },
  won: { notes: [659, 784, 1047, 1319], beat: 0.07, wave: "triangle", buzz: [25, 40, 25] },
  lost: { notes: [440, 523], beat: 0.08, wave: "sine" },
  again: { notes: [392, 330, 262], beat: 0.08, wave: "sine" },
  roll: { notes: [147, 165, 147, 165, 175, 196, 175, 196, 220, 247], beat: 0.07, wave: "triangle" },
  blurt: { notes: [330, 494, 740], beat: 0.05, wave: "triangle" },
  flop: { notes: [311, 294, 277, 262, 247], beat: 0.2, wave: "triangle" },
  fanfare: { notes: [523, 659, 784, 1047, 784, 1047], beat: 0.12, wave: "triangle", buzz: [120] },
  pop: { notes: [392, 784], beat: 0.04, wave: "sine" },
  curtain: { notes: [262, 330, 392, 523], beat: 0.08, wave: "sine" },
  round: { notes: [392, 523, 659], beat: 0.1, wave: "triangle" },
  tick: { notes: [1047], beat: 0.03, wave: "sine" },
  gong: { notes: [131], beat: 0.4, wave: "triangle" },
  close: { notes: [587, 659, 587], beat: 0.06, wave: "sine" },
  score: { notes: [784, 1047], beat: 0.05, wave: "sine" },
  place: { notes: [392, 523], beat: 0.12, wave: "triangle" },
  award: { notes: [784, 880, 1319], beat: 0.08, wave: "sine" },
  like: { notes: [880, 1319], beat: 0.05, wave: "sine" },
} satisfies Record<string, Cue>;

let audio: AudioContext | undefined;

// Browsers allow sound and vibration only after a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= globalThis.AudioContext && new AudioContext();
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }, { capture: true });
}

export function play(name: keyof typeof CUES): void {
  if (!audio) return;
  const cue: Cue = CUES[name];
  if (cue.buzz) navigator.vibrate?.(cue.buzz);
  if (muted.value || audio.state !== "running") return;
  for (const [index, frequency] of cue.notes.entries()) {
    const start = audio.currentTime + index * cue.beat;
    const end = start + cue.beat * 2.5;
    const tone = new OscillatorNode(audio, { type: cue.wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.18, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

export type Piece = "lobby" | "building" | "hurry" | "podium";

/** Every piece that something on show asks for, oldest first. */
export const askedFor = signal<{ piece: Piece }[]>([]);

/** Asks for music while the component is on show. Only a TV plays it. */
export function useMusic(piece: Piece | null): void {
  useEffect(() => {
    if (!piece) return;
    const wish = { piece };
    askedFor.value = [...askedFor.value, wish];
    return () => askedFor.value = askedFor.value.filter((other) => other !== wish);
  }, [piece]);
}
