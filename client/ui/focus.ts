/** Moves the focus to what has just appeared, and keeps it from being lost with what has gone. */

import { useEffect, useRef } from "preact/hooks";

/** Gives the focus to something that has just appeared, unless a dialog has it. */
export function useFocus<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useEffect(() => {
    if (!document.activeElement?.closest("dialog")) element.current?.focus();
  }, []);
  return element;
}

const ROW = "li, tr";
const CONTROL = "button, a[href], select, input, textarea";

const openers = new WeakMap<Element, HTMLElement[]>();
/** The element that last had the focus, and then each next best place for it. */
let places: HTMLElement[] = [];

/** Call it before the dialog takes the focus. */
export function noteOpener(dialog: HTMLDialogElement): void {
  openers.set(dialog, places);
}

/** The same control in the rows beside it, then what holds it, then what opened its dialog. */
function placesNear(focused: HTMLElement): HTMLElement[] {
  const controls = (row?: Element | null) => [...row?.querySelectorAll<HTMLElement>(CONTROL) ?? []];
  const found: HTMLElement[] = [];
  for (let at: HTMLElement | null = focused; at && at !== document.body; at = at.parentElement) {
    if (at.matches(ROW)) {
      // Rows differ at their start more than at their end, where the button that removes them is.
      const fromEnd = controls(at).reverse().indexOf(focused);
      for (const row of [at.nextElementSibling, at.previousElementSibling]) {
        const twin = controls(row).reverse()[fromEnd];
        if (twin) found.push(twin);
      }
    }
    found.push(at);
    if (openers.has(at)) return [...found, ...openers.get(at)!];
  }
  return found;
}

function isLost(): boolean {
  const [last] = places;
  const { activeElement, body } = document;
  if (!last || (activeElement !== body && activeElement !== last)) return false;
  return !last.isConnected || last.matches(":disabled");
}

function recover(): void {
  if (!isLost()) return;
  for (const place of places.filter(({ isConnected }) => isConnected)) {
    if (place.matches(":disabled")) continue;
    if (!place.matches(`${CONTROL}, dialog, [tabindex]`)) {
      place.tabIndex = -1;
      place.addEventListener("blur", () => place.removeAttribute("tabindex"), { once: true });
    }
    place.focus({ preventScroll: true });
    if (document.activeElement === place) return;
  }
  places = [];
}

/** From now on, when the element with the focus is removed or disabled, one near it takes over. */
export function keepFocus(): void {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) places = placesNear(target);
  });
  // It waits until effects have run, so that a screen which knows a better place goes first.
  new MutationObserver(() => isLost() && requestAnimationFrame(() => setTimeout(recover)))
    .observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
