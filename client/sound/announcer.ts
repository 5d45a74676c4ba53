/** Reads lines aloud in turn, and drops any that play has left behind. */

import type { Line } from "../browser/Announced.tsx";

/** A line that has waited this long is old news. */
const STALE_MS = 3000;

export type Mouth = { say(text: string, done: () => void): void; hush(): void };

export class Announcer {
  readonly #mouth: Mouth;
  readonly #now: () => number;
  #shown: readonly Line[] = [];
  #waiting: { line: Line; since: number }[] = [];
  #saying: Line | null = null;

  constructor(mouth: Mouth, now: () => number) {
    this.#mouth = mouth;
    this.#now = now;
  }

  /** Takes all that is written now. A line that has gone is broken off. */
  follow(lines: readonly Line[]): void {
    const fresh = lines.filter((line) => !this.#shown.includes(line));
    this.#shown = lines;
    this.#waiting.push(...fresh.map((line) => ({ line, since: this.#now() })));
    if (this.#saying && !lines.includes(this.#saying)) {
      this.#saying = null;
      this.#mouth.hush();
    }
    this.#goOn();
  }

  #goOn(): void {
    this.#waiting = this.#waiting.filter(({ line, since }) =>
      this.#shown.includes(line) && this.#now() - since < STALE_MS
    );
    if (this.#saying || this.#waiting.length === 0) return;
    const { line } = this.#waiting.shift()!;
    this.#saying = line;
    this.#mouth.say(line.text, () => {
      if (this.#saying !== line) return;
      this.#saying = null;
      this.#goOn();
    });
  }
}

type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Any other voice would send the players' names to somebody's server. */
export function localVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  accents: readonly string[],
): V | undefined {
  const tag = (voice: V) => voice.lang.replace("_", "-");
  const local = voices.filter((voice) =>
    voice.localService && tag(voice).split("-")[0] === language
  );
  return local.find((voice) => voice.default) ??
    local.find((voice) => accents.includes(tag(voice))) ?? local[0];
}
