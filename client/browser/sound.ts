/** Short synthesised sounds, and vibration where there is any. Mute silences the sounds. */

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
