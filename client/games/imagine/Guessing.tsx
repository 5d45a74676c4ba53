/** Everyone else's side of a turn: the live picture, the guess box and the votes. */

import { SendHorizontal } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Attempts } from "./Attempts.tsx";
import { Called, proposalsOf } from "./Called.tsx";
import { useTurnText } from "./drafts.ts";
import { Board } from "../../pictures/Board.tsx";
import { cardName } from "../../pictures/box.ts";
import { readPicture } from "../../pictures/picture.ts";
import { Playback } from "../../pictures/playback.ts";

type Props = TableProps<Imagine.View> & { scene: Imagine.Acting };

export function Guessing(props: Props) {
  const { room, view, scene } = props;
  const here = room.you.seats.filter((seat) => view.guessers.includes(seat));
  const [chosen, choose] = useState<number>();
  const seat = here.find((seat) => seat === chosen) ?? here[0];
  return (
    <div class="audience">
      <div class="board-space">
        <LivePicture {...props}>{seat === undefined && <Called scene={scene} />}</LivePicture>
        <p class="unseen" aria-live="polite">{spoken(scene)}</p>
      </div>
      <Attempts room={room} attempts={scene.attempts} />
      {seat !== undefined && (
        <GuessBox {...props} seat={seat}>
          {here.length > 1 && (
            <select
              aria-label={t("guessing_as")}
              value={seat}
              onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
            >
              {seatsOf(room, here).map(({ id, name }) => (
                <option key={id} value={id}>{name}</option>
              ))}
            </select>
          )}
        </GuessBox>
      )}
      {seat !== undefined && <Votes {...props} seat={seat} />}
      {seat === undefined && room.you.seats.length > 0 && (
        <p class="hint">{t("imagine.watching")}</p>
      )}
    </div>
  );
}

/** Sorted, so that a screen reader speaks when a card comes or goes and not when one is restacked. */
function spoken(scene: Imagine.Acting): string {
  const cards = readPicture(scene.picture).map(({ card }) => cardName(card)).sort();
  return cards.length > 0 ? t("pictures.picture", { cards: cards.join(", ") }) : "";
}

function LivePicture({ session, view, scene, children }: Props & { children: ComponentChildren }) {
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
      {children}
    </Board>
  );
}

function GuessBox(props: Props & { seat: number; children: ComponentChildren }) {
  const { session, view: { round }, seat, children } = props;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useTurnText(session, "guess");
  // A phone's keyboard would hide half the picture from someone who guesses aloud.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) field.current!.focus();
  }, []);

  async function guess(event: Event) {
    event.preventDefault();
    const box = field.current!;
    const text = box.value;
    box.value = "";
    setTyped("");
    box.focus();
    play("tap");
    const answer = session.move(seat, { type: "imagine.guess", round, text });
    reported(answer);
    if (await answer && box.isConnected) setTyped(box.value || text);
  }

  return (
    <form class="guess-box" onSubmit={guess}>
      {children}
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
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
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

function Votes({ session, room, view: { round, giver }, scene, seat }: Props & { seat: number }) {
  return (
    <div class="votes">
      {proposalsOf(scene).map(([proposal, icon, voters]) => {
        if (proposal === "foul" && room.seats.some(({ id, bot }) => bot && id === giver)) {
          return null;
        }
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
