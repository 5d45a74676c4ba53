/** Everyone else's side of a turn: the live picture, the guess box and the votes. */

import { Flag, SendHorizontal, Siren } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Attempts } from "./Attempts.tsx";
import { Board } from "./table/Board.tsx";
import { readPicture } from "./table/picture.ts";
import { Playback } from "./table/playback.ts";

type Props = TableProps<Imagine.View> & { scene: Imagine.Acting };

export function Guessing(props: Props) {
  const { room, view, scene } = props;
  const seat = room.you.seats.find((seat) => view.guessers.includes(seat));
  return (
    <div class="audience">
      <div class="stage">
        <LivePicture {...props} />
      </div>
      <Attempts room={room} attempts={scene.attempts} />
      {seat !== undefined && <GuessBox {...props} seat={seat} />}
      {seat !== undefined && <Votes {...props} seat={seat} />}
      {seat === undefined && room.you.seats.length > 0 && (
        <p class="hint">{t("imagine.watching")}</p>
      )}
    </div>
  );
}

function LivePicture({ session, view, scene }: Props) {
  const playback = useMemo(() => new Playback(readPicture(scene.picture)), []);
  useLayoutEffect(() => {
    const stopWatching = session.watch((frame) => {
      if (frame.round === view.round) playback.moving(frame);
    });
    return () => {
      stopWatching();
      playback.stop();
    };
  }, []);
  const arrangement = useMemo(() => JSON.stringify([scene.arranged_at, scene.picture]), [scene]);
  useLayoutEffect(() => playback.arranged(readPicture(scene.picture), scene.arranged_at), [
    arrangement,
  ]);
  return (
    <Board picture={playback.picture.value} moving={playback.lively.value}>
      {!scene.open && <p class="board-note">{t("imagine.first_card")}</p>}
    </Board>
  );
}

function GuessBox({ session, view: { round }, seat }: Props & { seat: number }) {
  const field = useRef<HTMLInputElement>(null);
  // A phone's keyboard would hide half the picture from someone who guesses aloud.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) field.current!.focus();
  }, []);

  async function guess(event: Event) {
    event.preventDefault();
    const box = field.current!;
    const text = box.value;
    box.value = "";
    box.focus();
    play("tap");
    const answer = session.move(seat, { type: "imagine.guess", round, text });
    reported(answer);
    if (await answer) box.value ||= text;
  }

  return (
    <form class="guess-box" onSubmit={guess}>
      <input
        ref={field}
        type="text"
        dir="auto"
        aria-label={t("imagine.your_guess")}
        placeholder={t("imagine.your_guess")}
        maxLength={500}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
      />
      <button
        type="submit"
        class="button main"
        aria-label={t("imagine.guess")}
        // The focus stays in the box, so the keyboard stays up.
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon of={SendHorizontal} />
      </button>
    </form>
  );
}

function Votes({ session, view: { round }, scene, seat }: Props & { seat: number }) {
  const proposals = [["give_up", Flag, scene.give_ups], ["foul", Siren, scene.fouls]] as const;
  return (
    <div class="votes">
      {proposals.map(([proposal, icon, voters]) => {
        const agree = !voters.includes(seat);
        const label = t(`imagine.${proposal}`);
        const count = voters.length;
        return (
          <button
            key={proposal}
            type="button"
            class="button"
            title={t(`imagine.${proposal}.hint`)}
            aria-pressed={!agree}
            data-called={count > 0 || undefined}
            onClick={() =>
              reported(session.move(seat, { type: "imagine.vote", round, proposal, agree }))}
          >
            <Icon of={icon} />
            {count ? t("imagine.votes", { label, count, needed: scene.votes_needed }) : label}
          </button>
        );
      })}
    </div>
  );
}
