/** Fake time for a test: timers, animation frames and `performance.now` move only when told to. */

import type { TestContext } from "node:test";

export const FRAME_MS = 16;

/** Starts at zero, and gives the way to let milliseconds pass. */
export function fakeClock(t: TestContext): (millis: number) => void {
  const { mock } = t;
  t.after(() => {
    mock.timers.reset();
    mock.restoreAll();
  });
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  Object.assign(globalThis, {
    requestAnimationFrame: (draw: () => void) => setTimeout(draw, FRAME_MS - Date.now() % FRAME_MS),
    cancelAnimationFrame: (frame: number) => clearTimeout(frame),
  });
  return (millis) => {
    // One at a time, so that each timer sees its own moment and can set another.
    for (let n = 0; n < millis; n++) mock.timers.tick(1);
  };
}
