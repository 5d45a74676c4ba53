/** Lucide's icons, alone or as a button. */

import type { IconNode } from "lucide";
import { h } from "preact";

export function Icon({ of }: { of: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

type ButtonProps = { icon: IconNode; label: string; onClick(event: MouseEvent): void };

export function IconButton(props: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon of={props.icon} />
    </button>
  );
}
