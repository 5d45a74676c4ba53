/** Beside a side's score: whether it is done building, and at the end how its pictures did. */

import { Check } from "lucide";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { SideProps } from "../../contract.ts";

type Props = SideProps<ImagineAtOnce.View>;

export function Holdings({ view: { scene }, seats }: Props) {
  if (scene.type !== "making") return null;
  const builders = seats.filter((seat) => scene.builders.includes(seat));
  if (builders.length === 0 || !builders.every((seat) => scene.done.includes(seat))) return null;
  return (
    <span class="ready" role="img" aria-label={t("imagine.at_once.is.done")}>
      <Icon of={Check} />
    </span>
  );
}

export function Summary({ view: { scene }, seats }: Props) {
  if (scene.type !== "gallery") return null;
  const guessed = scene.turns.filter(({ giver, solvers }) =>
    seats.includes(giver) && solvers.length > 0
  );
  return <small class="summary">{t("imagine.successes", { count: guessed.length })}</small>;
}
