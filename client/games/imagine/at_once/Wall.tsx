/** Every circle's picture side by side. They go at their own pace, so it shows no guess or answer. */

import { Check } from "lucide";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { Countdown } from "../../../ui/Countdown.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { namesOf } from "../../../ui/seats.ts";
import { useCue } from "./cues.ts";
import { Faces } from "./Faces.tsx";
import { Framed } from "./Framed.tsx";
import { rowsOfPictures } from "./hanging.ts";
import type { Props } from "./Table.tsx";

export function Wall(props: Props & { scene: ImagineAtOnce.Showing }) {
  const { circles, wall, through } = props.scene;
  useCue("won", through);
  return (
    <ul class="wall" style={rowsOfPictures(circles)}>
      {Array.from({ length: circles }, (_, circle) => {
        const show = wall.find((each) => each.circle === circle);
        if (show) return <Hung key={`${circle} ${show.number}`} {...props} show={show} />;
        return (
          <li key={circle} class="through">
            <Icon of={Check} />
            <b>{t("imagine.at_once.through")}</b>
          </li>
        );
      })}
    </ul>
  );
}

function Hung(props: Props & { show: ImagineAtOnce.OnShow }) {
  const { session, room, show } = props;
  const { number, pictures: count, closed } = show;
  return (
    <li data-solved={(closed && show.solvers.length > 0) || undefined}>
      <Framed {...props} />
      <div class="caption">
        <bdi>{show.clue}</bdi>
        <small>
          {t("imagine.at_once.numbered", { number, count, name: namesOf(room, [show.maker]) })}
        </small>
        {!closed && <Countdown session={session} until={show.until} />}
      </div>
      <Faces room={room} show={show} />
    </li>
  );
}
