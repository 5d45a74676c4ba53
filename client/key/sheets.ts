/** The part of the page that saves and opens a host's key. */

export { Opening } from "./Opening.tsx";
export { Saving } from "./Saving.tsx";
