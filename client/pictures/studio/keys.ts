/** The keyboard and the wheel. Between them they can do all that fingers can. */

import type { Editor } from "./editor.ts";
import { type Depth, idsOf, middleOf, raised, stretched } from "../picture.ts";
import { type LoopName, NAMED_LOOPS } from "../loops.ts";

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const TURNS: Record<string, number> = { q: -1, e: 1 };
const GROWTHS: Record<string, number> = { "-": -1, "_": -1, "+": 1, "=": 1 };
const STRETCHES: Record<string, number> = { z: -1, x: 1 };
const DEPTHS: Record<string, [Depth, number]> = {
  w: ["lift", 10],
  s: ["lift", -10],
  i: ["tiltX", 10],
  k: ["tiltX", -10],
  j: ["tiltY", -10],
  l: ["tiltY", 10],
};

const LOOPS = Object.keys(NAMED_LOOPS) as LoopName[];

/** On a keyboard with other letters, a key goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = /^[^ -~]$/.test(key) && code.startsWith("Key");
  return (foreign ? code.slice(3) : key).toLowerCase();
}

/** Whether the key meant anything. */
export function pressKey(editor: Editor, event: KeyboardEvent): boolean {
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey) return command(editor, key, event.shiftKey);
  if (event.altKey) return false;
  if (key === "n") return pickNext(editor, event.shiftKey);
  if (editor.selected.value.length === 0) return false;
  return steer(editor, key, event.shiftKey ? 5 : 1) || arrange(editor, key);
}

export function turnWheel(editor: Editor, event: WheelEvent): void {
  const pieces = editor.selected.value;
  if (pieces.length === 0) return;
  const clicks = Math.max(-1, Math.min(1, (event.deltaY || event.deltaX) / 40));
  // A trackpad's pinch arrives as the wheel with Ctrl.
  const sizing = event.shiftKey || event.ctrlKey;
  editor.nudge(editor.swept(pieces, sizing ? { scale: 1.1 ** -clicks } : { turn: 5 * clicks }));
}

function command(editor: Editor, key: string, shift: boolean): boolean {
  if (key === "y" || (key === "z" && shift)) editor.redo();
  else if (key === "z") editor.undo();
  else if (key === "a") editor.select(idsOf(editor.picture.value));
  else return false;
  return true;
}

function pickNext(editor: Editor, adding: boolean): boolean {
  const picture = editor.picture.value;
  const after = picture.indexOf(editor.selected.value.at(-1)!) + 1;
  const next = [...picture.slice(after), ...picture].find(({ id }) =>
    !editor.selection.value.has(id)
  );
  if (next) editor.pick(next.id, adding);
  return true;
}

function steer(editor: Editor, key: string, stride: number): boolean {
  const pieces = editor.selected.value;
  const [arrow, turn, growth, depth] = [ARROWS[key], TURNS[key], GROWTHS[key], DEPTHS[key]];
  if (arrow) {
    const { x, y } = middleOf(pieces);
    const to = { x: x + arrow[0] * 30 * stride, y: y + arrow[1] * 30 * stride };
    editor.nudge(editor.swept(pieces, { to }));
  } else if (turn) editor.nudge(editor.swept(pieces, { turn: turn * (stride > 1 ? 45 : 5) }));
  else if (growth) editor.nudge(editor.swept(pieces, { scale: 1.1 ** growth }));
  else if (STRETCHES[key] && editor.mayResize(pieces)) {
    editor.nudge(stretched(pieces, 1.25 ** STRETCHES[key]));
  } else if (depth) editor.nudge(raised(editor.takeUp(...depth), ...depth));
  else return false;
  return true;
}

function arrange(editor: Editor, key: string): boolean {
  if (key === "m") editor.mirror();
  else if (key === "f" || key === "b") editor.restack(key === "f" ? "front" : "behind");
  else if (key === "g") editor.regroup();
  else if (key === "o") editor.setLoop(LOOPS[LOOPS.indexOf(editor.loop as LoopName) + 1]);
  else if (key === "r") editor.record();
  else if (key === "delete" || key === "backspace") editor.putBack();
  else if (key === "escape") editor.select([]);
  else return false;
  return true;
}
