/** Samples a second. No instrument needs more, and a TV has little memory to spare. */
export const RATE = 32_000;
