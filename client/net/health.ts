/** Asks over plain HTTP whether the server is there. */

import { serverUrl } from "../browser/address.ts";

const PATIENCE_MS = 4000;

export async function serverAnswers(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(serverUrl("healthz"), { cache: "no-store", signal });
    // A hotel's sign-in page answers too, but not with this.
    return (await response.json()).status === "ok";
  } catch {
    return false;
  }
}
