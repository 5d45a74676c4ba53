/** Tells everybody what has been chosen under "More" that shapes the whole game. */

import { Hourglass, Layers } from "lucide";
import { t } from "../browser/text.ts";
import { type AnySettings, screensOf } from "../games/screens.ts";
import { sizeText } from "../packs/wording.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";

export function Terms({ room, settings }: { room: RoomView; settings: AnySettings }) {
  const { minutes, pack } = termsOf(room, settings);
  return (
    <ul class="terms">
      {minutes && (
        <li>
          <Icon of={Hourglass} />
          {t("minutes", { count: minutes })}
        </li>
      )}
      {pack && (
        <li>
          <Icon of={Layers} />
          <span>
            <bdi>{pack.name}</bdi>{" "}
            <small>{sizeText(pack.size)}{pack.mixed && `, ${t("packs.is_mixed")}`}</small>
          </span>
        </li>
      )}
    </ul>
  );
}

/** A room keeps its pack even while its game has no use for one. */
export function termsOf(room: RoomView, settings: AnySettings) {
  const { packs } = screensOf(settings.game);
  return {
    minutes: "minutes" in settings && settings.minutes,
    pack: packs && packs.playedWhen?.(settings) !== false ? room.pack : null,
  };
}
