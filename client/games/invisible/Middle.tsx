/** The pile and the card on it: it flips up, flies to its winner or turns back over. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { flyToSeat } from "../../browser/motion.ts";
import { t } from "../../browser/text.ts";
import type { Invisible, MakeMove } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Button } from "../../ui/Button.tsx";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { AnswerMark, Card, describe } from "./Card.tsx";
import { pointsOf, Stamp } from "./Everyone.tsx";

/** Just before the server moves on. */
const FLIES_AFTER_MS = 2050;

export function Middle(props: TableProps<Invisible.View>) {
  const { session, room, view } = props;
  const { round, middle } = view;
  const face = "face" in middle ? middle.face : null;
  const lastFace = useRef(face);
  if (middle.type !== "put_back") lastFace.current = face;

  const top = useRef<HTMLDivElement>(null);
  const back = useRef<HTMLDivElement>(null);
  const layer = useRef<number | null>(null);
  useEffect(() => {
    if (middle.type !== "taken") return;
    const scored = (seat: number) => middle.takers.includes(seat) || pointsOf(middle, seat) > 0;
    const taker = room.you.seats.find(scored) ?? middle.takers[0];
    if (taker === undefined) return;
    if (view.variant === "burning") {
      layer.current = taker;
      return;
    }
    const timer = setTimeout(() => top.current && flyToSeat(top.current, taker), FLIES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [round, middle.type]);

  // In Burning the Deck the next card comes out of the winner's hand.
  useLayoutEffect(() => {
    if (layer.current !== null && back.current) flyToSeat(back.current, layer.current, "reverse");
    layer.current = null;
  }, [round]);

  const send = (seat: number, move: MakeMove["move"]) => reported(session.move(seat, move));
  const [ownSeat] = room.you.seats;
  const dozing = middle.type === "face_down" && middle.why === "dozing";
  return (
    <div class="middle" data-variant={view.variant}>
      <div class="stack">
        {(view.pile > 0 || !face) && (
          <div ref={back} class="pile">
            <Art class="card" name="invisible-back" />
          </div>
        )}
        {lastFace.current && (
          <div key={round} ref={top} class="top">
            <Card face={lastFace.current} label={face ? describe(face) : undefined} />
            {middle.type === "taken" && <AnswerMark face={middle.face} answer={middle.answer} />}
          </div>
        )}
        {!face && view.variant !== "burning" && !view.play_off && (
          <p class="left">{t("invisible.cards_left", { count: view.pile })}</p>
        )}
        {view.variant === "everyone" && <Stamp {...props} />}
        {middle.type === "to_draw" && room.you.seats.includes(middle.drawer) && (
          <Prompt
            label={t("invisible.draw")}
            act={() => send(middle.drawer, { type: "invisible.draw", round })}
          />
        )}
        {dozing && ownSeat !== undefined && (
          <Prompt
            label={t("resume")}
            act={() => send(ownSeat, { type: "invisible.wake", round })}
          />
        )}
      </div>
    </div>
  );
}

/** A button on the pile. It takes the focus, so that Enter presses it. */
function Prompt({ label, act }: { label: string; act(): void }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={holder} class="prompt">
      <Button look="main" onClick={act}>{label}</Button>
    </div>
  );
}
