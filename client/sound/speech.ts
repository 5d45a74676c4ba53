/** Gives the announcer the device's own voice. */

import { computed, effect, signal } from "@preact/signals";
import { lines } from "../browser/Announced.tsx";
import { remembered } from "../browser/remembered.ts";
import { allowed, audible } from "../browser/sound.ts";
import { language } from "../browser/text.ts";
import { Announcer, localVoice, type Mouth } from "./announcer.ts";
import { ducked } from "./speaker.ts";

export const announcerOn = remembered("announcer", false);

const voices = signal<SpeechSynthesisVoice[]>([]);
export const voice = computed(() => localVoice(voices.value, language.value, navigator.languages));

/** Asking starts the system's speech service, so it waits until someone wants a voice. */
export function findVoices(): void {
  if (!globalThis.speechSynthesis) return;
  const list = () => voices.value = speechSynthesis.getVoices();
  speechSynthesis.onvoiceschanged = list;
  list();
}

/** Held here, since a browser may otherwise collect it and never report its end. */
let utterance: SpeechSynthesisUtterance | null = null;

const mouth: Mouth = {
  say(text, done) {
    const said = utterance = new SpeechSynthesisUtterance(text.replace(/\p{Bidi_Control}/gu, ""));
    said.voice = voice.peek()!;
    said.lang = said.voice.lang;
    said.onend = said.onerror = () => {
      if (utterance === said) ducked.value = false;
      done();
    };
    ducked.value = true;
    speechSynthesis.speak(said);
  },
  hush() {
    ducked.value = false;
    speechSynthesis.cancel();
  },
};

/** Returns the way to stop. */
export function startAnnouncing(): () => void {
  findVoices();
  const announcer = new Announcer(mouth, () => performance.now());
  const stop = effect(() => {
    announcer.follow(voice.value && allowed.value && audible.value ? lines.value : []);
  });
  return () => {
    stop();
    announcer.follow([]);
  };
}
