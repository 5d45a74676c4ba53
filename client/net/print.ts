/** Asks the server for a PDF. Its answer is lines of JSON, and then the file. */

import { serverUrl } from "../browser/address.ts";
import { secret } from "./identity.ts";

export type Order = { game: string; paper: "a4" | "letter"; language: string; pack: string | null };
export type Outcome =
  | { type: "file"; pdf: Blob; without_emoji: number }
  | { type: "refused"; code: string }
  | {
    type: "unprintable";
    code: "letter" | "only_emoji" | "too_long";
    entry: string;
    letter: string;
    count: number;
  };

const NEWLINE = 10;
/** Longer than the server lets a chore run, so that only a dead link gets this far. */
const PATIENCE = 180_000;

export async function orderPdf(
  order: Order,
  onProgress: (share: number) => void,
  stop: AbortController,
): Promise<Outcome> {
  const impatience = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(serverUrl("print"), {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${secret.value}` },
      body: JSON.stringify(order),
      signal: stop.signal,
    });
    return response.ok ? await follow(response.body!, onProgress) : await response.json();
  } catch {
    return { type: "refused", code: "unreachable" };
  } finally {
    clearTimeout(impatience);
  }
}

async function follow(
  body: ReadableStream<Uint8Array>,
  onProgress: (share: number) => void,
): Promise<Outcome> {
  const reader = body.getReader();
  let unread = new Uint8Array();
  async function readMore() {
    const { value } = await reader.read();
    if (!value) throw new Error("The answer was cut short.");
    const joined = new Uint8Array(unread.length + value.length);
    joined.set(unread);
    joined.set(value, unread.length);
    unread = joined;
  }

  while (true) {
    while (!unread.includes(NEWLINE)) await readMore();
    const end = unread.indexOf(NEWLINE);
    const line = JSON.parse(new TextDecoder().decode(unread.subarray(0, end)));
    unread = unread.subarray(end + 1);
    if (line.type === "progress") {
      onProgress(line.share);
      continue;
    }
    if (line.type !== "file") return line;
    while (unread.length < line.bytes) await readMore();
    return { ...line, pdf: new Blob([unread]) };
  }
}
