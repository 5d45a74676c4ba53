/** The games that the page can show. A new game is a folder beside this file, and a line here. */

export { invisible } from "./invisible/index.ts";
export { imagine } from "./imagine/index.ts";
export { whispers } from "./whispers/index.ts";
