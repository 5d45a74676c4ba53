/** Finds the room's code in what was typed or pasted, which may be a whole link. */

// A proxy's prefix may itself have an /r/ in it.
const IN_A_LINK = /\/r\/([a-z0-9]+)(?![a-z0-9]|\/r\/)/i;

export function codeIn(typed: string): string {
  return (IN_A_LINK.exec(typed)?.[1] ?? typed.replace(/[^a-z0-9]/gi, "")).toUpperCase();
}
