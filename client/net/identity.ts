/** Who this browser is: the secret that holds its seats, and the name that it last used. */

import { remembered } from "../browser/remembered.ts";

export function newSecret(): string {
  // Unlike `randomUUID`, this exists over plain http.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const fresh = newSecret();
export const secret = remembered("secret", fresh);

/** Whether the secret was made for this very page, and so can own nothing from before. */
export const isNew = () => secret.value === fresh;

// A key that is opened or forgotten in one tab is opened or forgotten in them all.
addEventListener("storage", ({ key }) => key === "seethrough.secret" && location.reload());

export const lastName = remembered("name", "");
/** Whether the rooms that it opens are classrooms. */
export const teaches = remembered("classroom", false);

/** A TV is a stranger to the room, even in the host's own browser, but the same one after a reload. */
export function tvSecret(): string {
  return remembered("tv", newSecret(), "sessionStorage").peek();
}
