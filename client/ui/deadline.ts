/** What a clock shows when players can still put its deadline off, by making a move. */

export const WARNING_SECONDS = 10;

/** Counts down to `latest`, and to the sooner `until` only for its last seconds. */
export function secondsShown(now: number, until: number, latest: number): number {
  const to = (time: number) => Math.max(0, Math.ceil((time - now) / 1000));
  return to(until) <= WARNING_SECONDS ? to(until) : to(latest);
}
