/** Where the server is, and which room the address bar names. */

import { batch, signal } from "@preact/signals";

/** The server's root, with whatever prefix a proxy has given it. */
export const ROOT = new URL("..", import.meta.url);

export function serverUrl(path: string): URL {
  return new URL(path, ROOT);
}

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

export function roomUrl(code: string, { tv = false } = {}): URL {
  return serverUrl(`r/${encodeURIComponent(code)}${tv ? "/tv" : ""}`);
}

/** Goes to a room, or with null to the home page. */
export function goTo(code: string | null, view?: { tv: boolean }): void {
  history.pushState(null, "", code === null ? ROOT : roomUrl(code, view));
  readAddress();
  scrollTo(0, 0);
}

/** Fetches one of the server's files. A flaky link gets a few tries. */
export async function download(path: string, tries = 3): Promise<string> {
  try {
    const response = await fetch(serverUrl(path));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return await response.text();
  } catch (error) {
    if (tries <= 1) throw error;
    await new Promise((resume) => setTimeout(resume, 700));
    return download(path, tries - 1);
  }
}
