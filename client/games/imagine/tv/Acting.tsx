/** The live picture, with its clue, its clock, the votes and the guesses. */

import { useEffect } from "preact/hooks";
import { Announced } from "../../../browser/Announced.tsx";
import { play, useMusic } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { Imagine } from "../../../protocol.gen.ts";
import { Clock, Fitted, Sign, Wings } from "../../../tv/props.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { namesOf } from "../../../ui/seats.ts";
import { useCue } from "../at_once/cues.ts";
import { proposalsOf } from "../Called.tsx";
import { LivePicture } from "../LivePicture.tsx";
import { Worth } from "../Worth.tsx";
import { Clue, Heckles, Spotlit } from "./Picture.tsx";
import { Giver } from "./Progress.tsx";
import type { Props } from "./Stage.tsx";

/** How many guesses fit under the clock. A vote takes the room of two. */
const HECKLES = 5;

export function Acting(props: Props & { scene: Imagine.Acting }) {
  const { session, room, view, scene } = props;
  const called = proposalsOf(scene).filter(([, , voters]) => voters.length > 0);
  useMusic("building");
  useEffect(() => play("arrive"), []);
  useCue("pop", scene.attempts.length);
  useCue("flip", scene.fouls.length + scene.give_ups.length);
  return (
    <Wings
      left={
        <>
          <Giver {...props} caption={t("imagine.acts", { name: namesOf(room, [view.giver]) })} />
          <Announced>
            <Clue clue={scene.clue} />
          </Announced>
        </>
      }
      right={
        <>
          <Pressure {...props} />
          {called.map(([proposal, icon, { length: count }]) => (
            <div key={proposal} class="ballot" role="status">
              <Sign look="ink" label={t(`imagine.${proposal}.called`)}>
                <Icon of={icon} /> <b key={count}>{`${count}/${scene.votes_needed}`}</b>
              </Sign>
            </div>
          ))}
          <Heckles room={room} attempts={scene.attempts} most={HECKLES - 2 * called.length} />
        </>
      }
    >
      <Spotlit room={room} maker={view.giver}>
        <LivePicture session={session} round={view.round} scene={scene}>
          {!scene.open && <p class="board-note">{t("imagine.first_card")}</p>}
        </LivePicture>
      </Spotlit>
    </Wings>
  );
}

/** What a bot's scene is still worth, or the time left. By the box's rules there is no limit. */
function Pressure({ session, view, scene }: Props & { scene: Imagine.Acting }) {
  if (view.quiz_length) return <Worth session={session} losses={scene.point_losses} />;
  if (scene.until !== null) return <Clock session={session} until={scene.until} />;
  return (
    <p class="no-limit">
      <span class="rosette" aria-hidden="true">?</span>
      <Fitted text={t("imagine.tv.what")} width={13} size={1.7} lines={1} />
    </p>
  );
}
