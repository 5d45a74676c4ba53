/**
 * The identities that this browser has. One is in use, and opening a key sets that one aside.
 *
 * Nothing is merged, so nothing can be lost, and nobody's packs pass to a key that they were sent.
 */

import { batch } from "@preact/signals";
import { remembered } from "../browser/remembered.ts";
import { newSecret, secret } from "../net/identity.ts";
import { visited } from "../room/visited.ts";

/** `opened` is for an identity that came from a key, and so is known to exist elsewhere. */
type Standing = "to_offer" | "offered" | "opened";
export type Identity = { secret: string; visited: string[]; standing: Standing };

export const standing = remembered<Standing>("key", "to_offer");
/** The latest first. */
export const setAside = remembered<Identity[]>("set-aside", []);

export function inUse(): Identity {
  return { secret: secret.value, visited: visited.value, standing: standing.value };
}

export function noteOffered(): void {
  if (standing.value === "to_offer") standing.value = "offered";
}

export function switchTo(wanted: string): void {
  const all = [inUse(), ...setAside.value];
  const known = all.find((each) => each.secret === wanted);
  use(known ?? { secret: wanted, visited: [], standing: "opened" }, all);
}

/** Drops the identity in use, and goes back to the one before. */
export function forgetKey(): void {
  const all = setAside.value;
  use(all[0] ?? { secret: newSecret(), visited: [], standing: "to_offer" }, all);
}

function use(identity: Identity, all: Identity[]): void {
  // First, so that the old secret is stored before the new one takes its place.
  setAside.value = all.filter((each) => each !== identity);
  batch(() => {
    visited.value = identity.visited;
    standing.value = identity.standing;
  });
  secret.value = identity.secret;
}
