/** Whispers on the TV. */

export { Stage } from "./Stage.tsx";
export { Trailer } from "./Trailer.tsx";
