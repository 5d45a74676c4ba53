/** What everything that covers the page has in common: Back closes it, and notices show in it. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/back.ts";
import { noteOpener } from "./focus.ts";

const open = signal<readonly HTMLDialogElement[]>([]);

export const topmostModal = computed(() => open.value.at(-1));

/** Shows the `<dialog>` that is given the ref. `close` gives false if `mayClose` kept it open. */
export function useModal(mayClose?: () => boolean) {
  const ref = useRef<HTMLDialogElement>(null);
  const allowed = useRef(mayClose);
  allowed.current = mayClose;
  function close(): boolean {
    if (allowed.current?.() === false) return false;
    ref.current?.close();
    return true;
  }
  useLayoutEffect(() => {
    const dialog = ref.current!;
    noteOpener(dialog);
    dialog.showModal();
    open.value = [...open.peek(), dialog];
    const stop = closeOnBack(close);
    return () => {
      stop();
      open.value = open.peek().filter((other) => other !== dialog);
      dialog.close();
    };
  }, []);
  return { ref, close };
}
