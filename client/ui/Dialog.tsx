/** A sheet over the page. Escape, its cross and a tap outside all close it. */

import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/text.ts";
import { IconButton } from "./Icon.tsx";

type Props = {
  title: string;
  class?: string;
  /** Asked before it closes, for a sheet that holds unsaved work. */
  mayClose?(): boolean;
  onClose(): void;
  children: ComponentChildren;
};

export function Dialog(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const mayClose = () => props.mayClose?.() ?? true;
  const close = () => mayClose() && dialog.current?.close();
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
      class={props.class}
      aria-labelledby={title}
      onCancel={(event) => event.target === dialog.current && !mayClose() && event.preventDefault()}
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
