/** A chain's first words and its last, the stamp between them, and every step below. */

import { Announced } from "../../../browser/Announced.tsx";
import { t } from "../../../browser/text.ts";
import type { RoomView, Whispers } from "../../../protocol.gen.ts";
import { Burst, Fitted, Sign } from "../../../tv/props.tsx";
import { ends } from "../story.ts";
import { keyOf, Tile } from "./Links.tsx";

/** In rem. */
const STRIP = 55;
const WIDEST_TILE = 12;
const BETWEEN_TILES = 0.9;

export function Verdict({ room, chain }: { room: RoomView; chain: Whispers.Chain }) {
  const [first, last] = ends(chain);
  const outcome = chain.outcome!;
  const steps = chain.links.filter(({ chosen }) => !chosen);
  const width = Math.min(WIDEST_TILE, STRIP / steps.length - BETWEEN_TILES);
  return (
    <div class="parlour-verdict" data-outcome={outcome}>
      <div class="parlour-ends">
        <Sign label={t("whispers.tv.first")}>
          <Fitted text={first} width={15.5} size={3} lines={first.length > 30 ? 3 : 2} />
        </Sign>
        <p class="parlour-stamp">
          <Announced>
            <Fitted text={t(`whispers.outcome.${outcome}`)} width={15} size={2.9} />
          </Announced>
          {outcome === "survived" && t("whispers.point_each")}
        </p>
        <Sign label={t("whispers.tv.last")} look="gold">
          <Fitted
            text={last ?? "?"}
            width={15.5}
            size={3}
            lines={last && last.length > 30 ? 3 : 2}
          />
        </Sign>
        {outcome === "survived" && <Burst />}
      </div>
      <div class="parlour-strip">
        {steps.map((link) => <Tile key={keyOf(link)} room={room} link={link} width={width} />)}
      </div>
    </div>
  );
}
