/** Which room the address bar names. */

import { batch, signal } from "@preact/signals";
import { ROOT, serverUrl } from "../net/http.ts";
import { pushAddress } from "./back.ts";

function codeInAddress(): string | null {
  const path = location.pathname.slice(ROOT.pathname.length);
  return /^r\/([^/]+)/.exec(path)?.[1]?.toUpperCase() ?? null;
}

export const roomCode = signal<string | null>(null);
export const onTv = signal(false);

function readAddress(): void {
  batch(() => {
    roomCode.value = codeInAddress();
    onTv.value = location.pathname.endsWith("/tv");
  });
}
readAddress();
addEventListener("popstate", readAddress);

export function roomPath(code: string): string {
  return `r/${encodeURIComponent(code)}`;
}

export function gamePath(code: string, number: number): string {
  return `${roomPath(code)}/games/${number}`;
}

export function roomUrl(code: string, { tv = false } = {}): URL {
  return serverUrl(`${roomPath(code)}${tv ? "/tv" : ""}`);
}

/** Goes to a room, or with null to the home page. */
export function goTo(code: string | null, view?: { tv: boolean }): void {
  pushAddress(code === null ? ROOT : roomUrl(code, view));
  readAddress();
  scrollTo(0, 0);
}
