/** The pile and the card on it: it flips up, flies to its winner or turns back over. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Invisible, MakeMove } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Button } from "../../ui/Button.tsx";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { AnswerMark, Card, describe } from "./Card.tsx";
import { Stamp } from "./Everyone.tsx";
import { useStack } from "./use_stack.ts";

export function Middle(props: TableProps<Invisible.View>) {
  const { session, room, view } = props;
  const { round, middle } = view;
  const { top, back, face, lastFace } = useStack(room, view);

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
        {lastFace && (
          <div key={round} ref={top} class="top">
            <Card face={lastFace} label={face ? describe(face) : undefined} />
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
