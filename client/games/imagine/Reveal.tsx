/** A finished turn's picture with its answer. */

import { useEffect, useMemo } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import { Meaning } from "../../pictures/Meaning.tsx";
import type { Imagine } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Board } from "../../pictures/Board.tsx";
import { readPicture } from "../../pictures/picture.ts";

const LAPS_BEFORE_OFFERING_THE_END = 4;

export function Still({ turn }: { turn: Imagine.PastTurn }) {
  return <Board picture={useMemo(() => readPicture(turn.picture), [])} />;
}

export function Reveal(props: TableProps<Imagine.View> & { scene: Imagine.Revealing }) {
  const { session, room, view, scene: { turn } } = props;
  useEffect(() => {
    const scored = [turn.giver, ...turn.solvers].some((seat) => room.you.seats.includes(seat));
    play(turn.ending !== "solved" ? "again" : scored ? "won" : "lost");
  }, []);
  const { game_number } = room;
  return (
    <div class="reveal" data-solved={turn.ending === "solved" || undefined}>
      <div class="board-space">
        <Still turn={turn} />
      </div>
      {turn.enigma && (
        <p class="slip" role="alert">
          <small>{turn.enigma.clue}</small> <b dir="auto">{turn.enigma.answer}</b>
          <Meaning of={turn.enigma.meaning} />
        </p>
      )}
      {room.you.host && view.lap > LAPS_BEFORE_OFFERING_THE_END && (
        <Button onClick={() => reported(session.ask({ type: "end", game_number }))}>
          {t("imagine.long_game")}
        </Button>
      )}
    </div>
  );
}
