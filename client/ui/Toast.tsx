/** A line that shows for a few seconds, mostly to say why something was refused. */

import { signal } from "@preact/signals";
import { refusalText } from "../browser/text.ts";
import { Notices } from "./Notices.tsx";

const SHOWS_MS = 4500;
/** Losing a race to another press is no news. */
const UNREMARKABLE = ["too_late", "repeated", "one_touch", "paused"];

const line = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  line.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => line.value = "", SHOWS_MS);
}

/** Tells the player if a command is refused. */
export async function reported(answer: Promise<string | null>): Promise<void> {
  const refusal = await answer;
  if (refusal && !UNREMARKABLE.includes(refusal)) toast(refusalText(refusal));
}

export function Toast() {
  return (
    <Notices>
      <div class="toast" role="status">{line.value && <p>{line.value}</p>}</div>
    </Notices>
  );
}
