/** Finds pieces by their ink, not their boxes, since see-through cards overlap. */

/** A finger is blunt, and a line is thin. */
const REACHES_PX = [0, 7, 15];

/** The ids of the pieces that are inked at this point on the screen, or else near it, top first. */
export function inkAt(x: number, y: number): number[] {
  for (const reach of REACHES_PX) {
    const probes = Array.from({ length: reach ? 8 : 1 }, (_, n) => n * Math.PI / 4);
    const found = probes
      .flatMap((angle) =>
        document.elementsFromPoint(x + reach * Math.cos(angle), y + reach * Math.sin(angle))
      )
      .flatMap((element) => element.getAttribute("data-ink") ?? []);
    if (found.length > 0) return [...new Set(found)].map(Number);
  }
  return [];
}
