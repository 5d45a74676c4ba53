/** How far the game has come, and how near the giver is to the two secrets that end it. */

import { Star } from "lucide";
import { t } from "../../../browser/text.ts";
import type { Imagine } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Credit } from "./Picture.tsx";
import type { Props } from "./Stage.tsx";

export function progress(view: Imagine.View): string {
  if (view.tied.length > 0) return t("imagine.tv.tie");
  const count = view.quiz_length ?? view.turns_together;
  if (!count) return t("imagine.lap", { count: view.lap });
  const counted = view.scene.type === "revealing" && view.scene.turn.enigma !== null;
  return t("imagine.together", { number: view.played + (counted ? 0 : 1), count });
}

export function Giver({ room, view, caption }: Props & { caption: string }) {
  const side = room.table!.scores.standings.find(({ seats }) => seats.includes(view.giver));
  const count = side?.seats.reduce((total, seat) => total + (view.successes[seat] ?? 0), 0) ?? 0;
  const racing = side && !view.quiz_length && !view.turns_together && view.tied.length === 0;
  return (
    <>
      <b class="progress" data-tie={view.tied.length > 0 || undefined}>{progress(view)}</b>
      <Credit room={room} seat={view.giver} caption={caption} />
      {racing && !room.classroom && (
        <span class="across" role="img" aria-label={t("imagine.successes", { count })}>
          {[1, 2].map((n) => (
            <i key={n} data-won={n <= count || undefined}>
              <Icon of={Star} />
            </i>
          ))}
        </span>
      )}
    </>
  );
}
