/** What a pack says that a word means, in small type to go beneath it. */

export function Meaning({ of }: { of?: string }) {
  return of ? <small class="gloss" dir="auto">{of}</small> : null;
}
