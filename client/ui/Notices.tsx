/**
 * Shows its children above whatever is open.
 *
 * Outside a modal dialog nothing can be pressed or is read aloud, however high it is drawn. So
 * notices live in an element that moves into the topmost one.
 */

import { effect } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { topmostModal } from "./modal.ts";

export function Notices({ children }: { children: ComponentChildren }) {
  const [holder] = useState(() => document.createElement("div"));
  useLayoutEffect(() => {
    holder.className = "notices";
    const stop = effect(() => (topmostModal.value ?? document.body).append(holder));
    return () => {
      stop();
      holder.remove();
    };
  }, []);
  return createPortal(children, holder);
}
