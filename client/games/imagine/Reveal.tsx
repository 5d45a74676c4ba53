/** A finished turn's picture with its answer: once as it ends, and again in the gallery. */

import { Play } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { roomPath } from "../../browser/address.ts";
import { play } from "../../browser/sound.ts";
import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Later } from "../../ui/Later.tsx";
import { namesOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { outcome } from "./Headline.tsx";
import { Board } from "../../pictures/Board.tsx";
import { readPicture } from "../../pictures/picture.ts";

const LAPS_BEFORE_OFFERING_THE_END = 4;

function Still({ turn }: { turn: Imagine.PastTurn }) {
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

export function Gallery({ room, view: { scene } }: TableProps<Imagine.View>) {
  const [shown, setShown] = useState<number | null>(null);
  if (scene.type !== "gallery" || scene.turns.length === 0) return null;
  const replayed = scene.turns.find((turn) => turn.round === shown);
  return (
    <>
      <section class="gallery">
        <h2>{t("imagine.gallery")}</h2>
        <ul>
          {scene.turns.map((turn, number) => (
            <li key={number}>
              <Still turn={turn} />
              <b dir="auto">{turn.enigma?.answer}</b>
              <small>{t("imagine.by", { name: namesOf(room, [turn.giver]) })}</small>
              <small>{outcome(room, turn)}</small>
              <button
                type="button"
                aria-label={t("pictures.replay.of", { answer: turn.enigma?.answer ?? "" })}
                onClick={() => setShown(turn.round)}
              >
                <Icon of={Play} />
              </button>
            </li>
          ))}
        </ul>
      </section>
      {replayed && (
        <Dialog
          title={t("pictures.replay.title", { name: namesOf(room, [replayed.giver]) })}
          onClose={() => setShown(null)}
        >
          <Later load={() => import("../../pictures/replay/Replay.tsx")}>
            {({ Replay }) => (
              <Replay
                clip={`${roomPath(room.code)}/clips/${replayed.round}`}
                picture={replayed.picture}
                caption={replayed.enigma}
              />
            )}
          </Later>
        </Dialog>
      )}
    </>
  );
}
