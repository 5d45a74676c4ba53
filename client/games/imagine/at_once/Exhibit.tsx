/** A picture on show, for a player who guesses it, and then with its answer for the whole circle. */

import { useEffect, useRef } from "preact/hooks";
import { play } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { reported } from "../../../ui/Toast.tsx";
import { Attempts } from "../Attempts.tsx";
import { GuessBox } from "../GuessBox.tsx";
import { spoken } from "../LivePicture.tsx";
import { useCue } from "./cues.ts";
import { Faces, tally } from "./Faces.tsx";
import { Cheer, Framed } from "./Framed.tsx";
import { Hint } from "./Hint.tsx";
import { Like } from "./Like.tsx";
import type { SeatedProps } from "./Table.tsx";

type Props = SeatedProps & { show: ImagineAtOnce.OnShow };

export function Exhibit(props: Props) {
  const { room, show, seat } = props;
  const { answer, solvers, attempts } = show;
  const solved = solvers.includes(seat);
  const guessing = answer === null;
  useCue("flip", solvers.filter((solver) => solver !== seat).length);
  useCue("lost", attempts.filter((attempt) => attempt.seat === seat && attempt.close).length);

  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) figure.current!.focus({ preventScroll: true });
  }, [guessing]);

  return (
    <div class="exhibit" data-solved={solved || undefined}>
      <Framed {...props} figure={figure}>
        {solved && <Cheer words={t("imagine.you_got_it")} />}
      </Framed>
      <p class="unseen" aria-live="polite">{spoken(show)}</p>
      <p class="unseen" role="status">{solvers.length > 0 && !show.closed && tally(show)}</p>
      <Hint hint={guessing ? show.hint : null} />
      <Attempts room={room} attempts={attempts} />
      {guessing ? <Guess {...props} /> : <Answer {...props} />}
      <div class="onlookers">
        <Faces room={room} show={show} />
        <Like {...props} of={show} />
      </div>
    </div>
  );
}

function Guess({ session, view: { round }, show, seat }: Props) {
  return (
    <div class="reply">
      <GuessBox session={session} seat={seat} round={round} />
      <button
        type="button"
        class="button passing"
        title={t("imagine.at_once.pass.hint")}
        aria-pressed={show.passed.includes(seat)}
        onClick={() => {
          play("tap");
          reported(session.move(seat, { type: "imagine.pass", round }));
        }}
      >
        {t("imagine.at_once.pass")}
      </button>
    </div>
  );
}

function Answer({ show, seat }: Props) {
  const solved = show.solvers.includes(seat);
  const won = show.points[seat];
  useEffect(() => play(solved || won ? "won" : "again"), []);
  return (
    <div class="reply">
      <p class="slip answer" role="alert">
        <small>{solved ? t("imagine.you_got_it") : tally(show)}</small>{" "}
        <b dir="auto" style={{ "--letters": show.answer!.length }}>{show.answer}</b>{" "}
        {won && <b class="worth">+{won}</b>}
      </p>
    </div>
  );
}
