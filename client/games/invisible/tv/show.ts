/** Invisible on the TV. */

import { t } from "../../../browser/text.ts";
import type { Invisible } from "../../../protocol.gen.ts";

export { Stage } from "./Stage.tsx";
export { Trailer } from "./Trailer.tsx";

export function subtitle({ variant }: Invisible.Settings): string | undefined {
  return variant === "normal" ? undefined : t(`invisible.variant.${variant}`);
}
