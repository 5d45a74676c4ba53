/** Fetches what a room keeps beside its state: clips and results. */

import { roomUrl } from "../browser/address.ts";

class Refusal extends Error {}

/** Throws what `refusalOf` can read. */
export async function fromRoom(code: string, path: string, secret?: string): Promise<Response> {
  const response = await fetch(`${roomUrl(code)}/${path}`, {
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    signal: AbortSignal.timeout(20_000),
  });
  if (!response.ok) throw new Refusal((await response.json()).code);
  return response;
}

export function refusalOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "unreachable";
}
