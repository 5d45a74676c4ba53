/** Gives the focus to something that has just appeared, unless a dialog has it. */

import { useEffect, useRef } from "preact/hooks";

export function useFocus<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useEffect(() => {
    if (!document.activeElement?.closest("dialog")) element.current?.focus();
  }, []);
  return element;
}
