/** A head start, in plain sight of everyone. */

import { Rabbit } from "lucide";
import { formatted, t } from "../browser/text.ts";
import { Icon } from "./Icon.tsx";

export function headStartText(millis: number): string {
  return t("seconds", { seconds: formatted(millis / 1000, {}) });
}

export function HeadStart({ millis }: { millis: number }) {
  if (millis === 0) return null;
  const label = `${t("head_start")} ${headStartText(millis)}`;
  return (
    <span
      class="head-start"
      role="img"
      aria-label={label}
      title={label}
      data-time={headStartText(millis)}
    >
      <Icon of={Rabbit} />
    </span>
  );
}
