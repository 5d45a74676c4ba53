/** The rooms that this browser was last in, newest first. */

import { remembered } from "../browser/remembered.ts";

const MOST = 5;

export const visited = remembered<string[]>("rooms", []);

export function noteVisit(code: string): void {
  visited.value = [code, ...visited.peek().filter((other) => other !== code)].slice(0, MOST);
}
