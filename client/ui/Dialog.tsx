/** A sheet over the page. Escape, Back, its cross and a tap outside all close it. */

import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../browser/text.ts";
import { IconButton } from "./Icon.tsx";
import { useModal } from "./modal.ts";

type Props = {
  title: string;
  class?: string;
  /** A button beside the cross. */
  tool?: ComponentChildren;
  /** Asked before it closes, for a sheet that holds unsaved work. */
  mayClose?(): boolean;
  onClose(): void;
  children: ComponentChildren;
};

export function Dialog(props: Props) {
  const { ref: dialog, close } = useModal(props.mayClose);
  const title = useId();
  const mayClose = () => props.mayClose?.() ?? true;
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
          {props.tool}
          <IconButton icon={X} label={t("close")} onClick={close} />
        </header>
        {props.children}
      </div>
    </dialog>
  );
}
