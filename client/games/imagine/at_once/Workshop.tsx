/** While the pictures are secret: who is choosing, who is busy and who is done. */

import { Check, Ellipsis, Shapes } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { useFocus } from "../../../ui/focus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { seatsOf } from "../../../ui/seats.ts";
import { useCue } from "./cues.ts";
import { Face } from "./Faces.tsx";
import type { Props } from "./Table.tsx";

const ICONS = { choosing: Ellipsis, building: Shapes, done: Check };

type WorkshopProps = Props & {
  scene: ImagineAtOnce.Making;
  /** What a latecomer can do meanwhile. */
  children?: ComponentChildren;
};

export function Workshop({ room, scene, children }: WorkshopProps) {
  const { choosing, builders, chosen, done } = scene;
  const heading = useFocus<HTMLHeadingElement>();
  useCue("flip", done.length);
  return (
    <div class="workshop">
      <header>
        <div>
          <h2 ref={children ? heading : undefined} tabIndex={-1}>
            {t(choosing ? "imagine.at_once.all_choose" : "imagine.at_once.all_build")}
          </h2>
          <p class="count">
            {t("pictures.done_count", { count: done.length, all: builders.length })}
          </p>
        </div>
        {children}
      </header>
      <div class="benches">
        <ul aria-label={t("imagine.at_once.builders")} style={rowsOfFaces(builders.length)}>
          {seatsOf(room, builders).map((seat) => {
            const busy = chosen.includes(seat.id) ? "building" : "choosing";
            const state = done.includes(seat.id) ? "done" : busy;
            return (
              <Face key={seat.id} seat={seat} state={state} badge={<Icon of={ICONS[state]} />} />
            );
          })}
        </ul>
      </div>
    </div>
  );
}

/** How many columns and rows fit them on a wide screen. A tall screen swaps the two. */
function rowsOfFaces(count: number) {
  const rows = Math.max(1, Math.round(Math.sqrt(count / 2.2)));
  return { "--long": Math.max(1, Math.ceil(count / rows)), "--short": rows };
}
