/** Asks before something that cannot be undone. However it is dismissed, nothing happens. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";
import { serverAnswers } from "../net/health.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

type Props = {
  question: string;
  /** What will happen. */
  children?: ComponentChildren;
  /** The words on the button that does it, and on the one that does not. */
  action: string;
  cancel?: string;
  /** Whether it is done without the server. */
  local?: boolean;
  /** A refusal's code keeps the question open, with the reason. */
  onConfirm(): Promise<string | null | void> | void;
  /** Called when it is done, as well as when it is dismissed. */
  onClose(): void;
};

export function Confirm(props: Props) {
  const [stage, setStage] = useState<"asking" | "checking" | "sent">("asking");
  const [refusal, setRefusal] = useState<string | null>(null);
  const dismissed = useRef(false);
  useLayoutEffect(() => () => void (dismissed.current = true), []);

  async function confirm() {
    if (stage !== "asking") return;
    setRefusal(null);
    setStage("checking");
    // A link that has silently stopped would hold the request, and deliver it after a Cancel.
    const reachable = props.local || await serverAnswers();
    if (dismissed.current) return;
    setStage("sent");
    const refusal = reachable ? await props.onConfirm() : "offline";
    if (!refusal) return props.onClose();
    setRefusal(refusal);
    setStage("asking");
  }

  function mayClose(): boolean {
    return dismissed.current = stage !== "sent";
  }

  return (
    <Dialog title={props.question} mayClose={mayClose} onClose={props.onClose}>
      {props.children && <p>{props.children}</p>}
      <p class="problem" role="alert">{refusal && refusalText(refusal)}</p>
      <Button look="danger" busy={stage !== "asking"} onClick={confirm}>{props.action}</Button>
      <Button disabled={stage === "sent"} onClick={() => mayClose() && props.onClose()}>
        {props.cancel ?? t("cancel")}
      </Button>
    </Dialog>
  );
}
