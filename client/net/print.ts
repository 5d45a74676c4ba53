/** Asks the server for a PDF. Its answer is lines of JSON, and then the file. */

import { callServer, refusalOf } from "./http.ts";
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
/** Longer than the server lets a worker run, so that only a dead link gets this far. */
const PATIENCE = 180_000;

export function orderPdf(
  order: Order,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  return callServer("print", {
    method: "POST",
    secret: secret.value,
    body: order,
    read: (response) => follow(response.body!, onProgress),
    patience: PATIENCE,
    signal,
  }).catch((error) => ({ type: "refused", code: refusalOf(error).code }));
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
