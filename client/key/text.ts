/** How a host's key is written: their secret, and a check that shows if it came through whole. */

import { Refusal } from "../net/http.ts";

/** A key file is a few lines. */
export const MOST_BYTES = 10_000;

const MARK = "#key=";
const WHOLE = /^([\w-]{22,128})-([0-9a-f]{4})$/;
const LARGEST_16_BIT_PRIME = 65_521;

/** Keys are kept for years, so this can never change. */
function checkOf(secret: string): string {
  const sum = [...secret].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % LARGEST_16_BIT_PRIME,
    0,
  );
  return sum.toString(16).padStart(4, "0");
}

/** A browser sends no server the part after the `#`. */
export function keyLink(root: string, secret: string): string {
  return `${root}${MARK}${secret}-${checkOf(secret)}`;
}

/** Takes a link, a key file's text or a bare key, and pays no heed to the address in it. */
export function secretIn(text: string): string {
  const marked = /#key=?([\w-]*)/.exec(text)?.[1];
  const key = marked ?? text.trim();
  const [, secret, check] = WHOLE.exec(key) ?? [];
  if (secret && check === checkOf(secret)) return secret;
  const meant = marked !== undefined || /^[0-9a-f-]{12,}$/.test(key);
  throw new Refusal(meant ? "key_damaged" : "not_a_key");
}
