/** All at once, on the TV. */

import { t } from "../../../../browser/text.ts";

export { Stage } from "./Stage.tsx";
export { Trailer } from "./Trailer.tsx";

export function subtitle(): string {
  return t("imagine.at_once");
}
