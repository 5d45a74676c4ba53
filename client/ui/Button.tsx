/** A button with words on it. */

import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

type Props = {
  children: ComponentChildren;
  look?: "main" | "plain" | "quiet" | "danger";
  icon?: IconNode;
  disabled?: boolean;
  /** Unlike a disabled button, a busy one keeps the focus. */
  busy?: boolean;
  /** For a button that folds something out. */
  expanded?: boolean;
  /** Without this, it submits its form. */
  onClick?(): void;
};

export function Button(props: Props) {
  const { children, look = "plain", icon, disabled, busy, expanded, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      disabled={disabled}
      aria-disabled={busy || undefined}
      aria-expanded={expanded}
      onClick={onClick}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}
