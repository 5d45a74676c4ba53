/** Animations that need measuring, which CSS alone cannot do. */

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Flies an element to a seat's place among the scores, or with `reverse` out of it. */
export function flyToSeat(
  element: Element,
  seat: number,
  direction: PlaybackDirection = "normal",
): void {
  const place = document.querySelector(
    `[data-seats~="${seat}"] .avatar, [data-seat="${seat}"] .avatar`,
  );
  if (!place || prefersStillness()) return;
  const from = element.getBoundingClientRect();
  const to = place.getBoundingClientRect();
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  element.animate([
    { transform: "translate(0, 0) rotate(0deg) scale(1)", opacity: 1 },
    { opacity: 1, offset: 0.85 },
    {
      transform: `translate(${x}px, ${y}px) rotate(24deg) scale(${to.height / from.height})`,
      opacity: 0,
    },
  ], { duration: 480, easing: "cubic-bezier(.5, -.15, .7, .9)", fill: "forwards", direction });
}
