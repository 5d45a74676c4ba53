/** Tells those who have no vote, the giver above all, that a vote has been called. */

import { Flag, Siren } from "lucide";
import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";

export function proposalsOf(scene: Imagine.Acting) {
  return [["give_up", Flag, scene.give_ups], ["foul", Siren, scene.fouls]] as const;
}

export function Called({ scene }: { scene: Imagine.Acting }) {
  return (
    <div class="called" role="status">
      {proposalsOf(scene).map(([proposal, icon, { length: count }]) =>
        count > 0 && (
          <p key={proposal}>
            <Icon of={icon} />
            {t("imagine.votes", {
              label: t(`imagine.${proposal}.called`),
              count,
              needed: scene.votes_needed,
            })}
          </p>
        )
      )}
    </div>
  );
}
