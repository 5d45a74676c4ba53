/** Keeps the screen on, where the browser allows it. Returns the way to stop. */

export function keepAwake(): () => void {
  const stopped = new AbortController();
  let lock: WakeLockSentinel | undefined;
  async function ask() {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (stopped.signal.aborted) lock?.release();
  }
  ask();
  // The lock ends whenever the page is hidden, and Safari grants it only after a tap.
  for (const event of ["visibilitychange", "pointerup"]) {
    document.addEventListener(event, ask, { signal: stopped.signal });
  }
  return () => {
    stopped.abort();
    lock?.release();
  };
}
