/** A sheet over the page. Escape, its cross and a tap outside all close it. */

import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/text.ts";
import { IconButton } from "./Icon.tsx";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing gives the focus back to whatever opened it, which mere removal does not.
    return () => element.close();
  }, []);
  // A sheet that turns into a question has lost the button that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialog.current!.querySelector("button")!.focus();
  }, [props.title]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={title}
      onClose={(event) => event.target === dialog.current && props.onClose()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <header>
          <h2 id={title}>{props.title}</h2>
          <IconButton icon={X} label={t("close")} onClick={close} />
        </header>
        {props.children}
      </div>
    </dialog>
  );
}
