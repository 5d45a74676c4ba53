/** The giver's side of a turn: the studio, the guesses, and ending the turn. */

import { effect } from "@preact/signals";
import { Flag, PartyPopper } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Session } from "../../net/session.ts";
import type { Imagine, Piece, RoomView } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Attempts } from "./Attempts.tsx";
import { Called } from "./Called.tsx";
import { useTurnSlot } from "./drafts.ts";
import { Broadcast } from "../../pictures/broadcast.ts";
import { Editor, type History } from "../../pictures/studio/editor.ts";
import { readPicture } from "../../pictures/picture.ts";
import { Studio } from "../../pictures/studio/Studio.tsx";

function useEditor(session: Session, view: Imagine.View): Editor {
  const kept = useTurnSlot<History>(session, "history");
  const { editor, broadcast } = useMemo(() => {
    function load() {
      const game = session.view.value?.table?.game;
      if (game?.game === "imagine" && game.scene.type === "acting") {
        editor.load(readPicture(game.scene.picture));
      }
    }
    const { giver, round } = view;
    const arrange = (picture: Piece[], at: number) =>
      session.move(giver, { type: "imagine.arrange", round, picture, at });
    const broadcast = new Broadcast(session, round, arrange, (refusal) => {
      reported(Promise.resolve(refusal));
      load();
    });
    const editor = new Editor(view.cards, broadcast);
    load();
    editor.history = kept.read() ?? editor.history;
    return { editor, broadcast };
  }, []);
  useEffect(() => () => broadcast.stop(), []);
  useLayoutEffect(() => effect(() => void kept.write(editor.history)), []);
  return editor;
}

export function Giving(props: TableProps<Imagine.View> & { scene: Imagine.Acting }) {
  const { session, room, view, scene } = props;
  const { round, giver } = view;
  const editor = useEditor(session, view);
  const [asking, setAsking] = useState<{ about?: Imagine.Attempt } | null>(null);
  return (
    <Studio editor={editor} notice={<Called scene={scene} />}>
      <Attempts room={room} attempts={scene.attempts} accept={(about) => setAsking({ about })} />
      <Button icon={PartyPopper} onClick={() => setAsking({})}>{t("imagine.end_turn")}</Button>
      {asking && (
        <Dialog
          title={asking.about
            ? t("imagine.accept", { guess: asking.about.text })
            : t("imagine.who_got_it")}
          onClose={() => setAsking(null)}
        >
          <WhoGotIt
            room={room}
            guessers={view.guessers}
            first={asking.about?.seat}
            award={(seats) => {
              reported(session.move(giver, { type: "imagine.award", round, seats }));
              setAsking(null);
            }}
          />
          {!asking.about && (
            <Button
              icon={Flag}
              onClick={() => reported(session.move(giver, { type: "imagine.give_up", round }))}
            >
              {t("imagine.nobody")}
            </Button>
          )}
        </Dialog>
      )}
    </Studio>
  );
}

type WhoProps = {
  room: RoomView;
  guessers: readonly number[];
  first?: number;
  award(seats: number[]): void;
};

function WhoGotIt({ room, guessers, first, award }: WhoProps) {
  const only = guessers.length === 1 ? [...guessers] : [];
  const [seats, setSeats] = useState(first === undefined ? only : [first]);
  const toggle = (id: number) =>
    setSeats(seats.includes(id) ? seats.filter((seat) => seat !== id) : [...seats, id]);
  return (
    <>
      {first === undefined && <p class="hint">{t("imagine.who_got_it.hint")}</p>}
      <div class="picks">
        {seatsOf(room, guessers).map((seat) => (
          <button
            key={seat.id}
            type="button"
            aria-pressed={seats.includes(seat.id)}
            onClick={() => toggle(seat.id)}
          >
            <Avatar seat={seat} />
            <bdi>{seat.name}</bdi>
          </button>
        ))}
      </div>
      <Button look="main" disabled={seats.length === 0} onClick={() => award(seats)}>
        {t("imagine.award")}
      </Button>
    </>
  );
}
