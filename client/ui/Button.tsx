/** A button with words on it. */

import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

type Props = {
  children: ComponentChildren;
  look?: "main" | "plain" | "quiet" | "danger";
  icon?: IconNode;
  disabled?: boolean;
  /** Without this, it submits its form. */
  onClick?(): void;
};

export function Button({ children, look = "plain", icon, disabled, onClick }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}
