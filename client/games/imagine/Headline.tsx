/** One line on what is happening: the clue for a guesser, and the secret too for the giver. */

import { t } from "../../browser/text.ts";
import { Meaning } from "../../pictures/Meaning.tsx";
import type { Imagine, RoomView } from "../../protocol.gen.ts";
import { Countdown } from "../../ui/Countdown.tsx";
import { isYou, namesOf } from "../../ui/seats.ts";
import type { TableProps } from "../contract.ts";
import { isShared, Secret } from "./Secret.tsx";
import { Worth } from "./Worth.tsx";

export function Headline({ session, room, view }: TableProps<Imagine.View>) {
  const { scene } = view;
  const until = "until" in scene && scene.type !== "revealing" ? scene.until : null;
  const { answer = null, meaning = "" } = scene.type === "acting" ? scene : {};
  const [above, line] = headline(room, view);
  return (
    <>
      <div class="headline stacked">
        <p aria-live="polite">
          <small>{above}</small> {(answer === null || isShared(room)) && <bdi>{line}</bdi>}
        </p>
        {answer !== null && (
          <Secret room={room}>
            <div>
              <bdi role="note" aria-label={t("imagine.your_enigma")}>{answer}</bdi>
              <Meaning of={meaning} />
            </div>
          </Secret>
        )}
      </div>
      {scene.type === "acting" && view.quiz_length
        ? <Worth key={view.round} session={session} losses={scene.point_losses} />
        : until !== null && <Countdown key={until} session={session} until={until} />}
      {scene.type === "revealing" && view.quiz_length && scene.turn.ending === "solved" && (
        <b class="worth">+{scene.turn.worth}</b>
      )}
    </>
  );
}

function headline(room: RoomView, view: Imagine.View): [above: string, line: string] {
  const { scene, giver } = view;
  const name = namesOf(room, [giver]);
  switch (scene.type) {
    case "acting": {
      const clue = t("imagine.clue", { clue: scene.clue });
      if (view.quiz_length) return [progress(room, view), clue];
      return [isYou(room, [giver]) ? clue : t("imagine.acts", { name }), clue];
    }
    case "revealing":
      return ["", outcome(room, scene.turn)];
    case "waiting":
    case "gallery":
      return ["", t("imagine.waiting")];
    default:
      return [
        progress(room, view),
        isYou(room, [giver]) ? t("imagine.your_turn") : t("imagine.gives", { name }),
      ];
  }
}

function progress(room: RoomView, view: Imagine.View): string {
  if (view.tied.length > 0) return t("imagine.tie", { names: namesOf(room, view.tied) });
  const count = view.quiz_length ?? view.turns_together;
  return count
    ? t("imagine.together", { number: view.played + 1, count })
    : t("imagine.lap", { count: view.lap });
}

export function outcome(room: RoomView, { ending, solvers }: Imagine.PastTurn): string {
  const names = namesOf(room, solvers);
  if (solvers.length === 1 && isYou(room, solvers)) return t("imagine.you_got_it");
  return t(`imagine.ending.${ending}`, { names, count: solvers.length });
}
