/** Tells the host's old phone where its seat has gone, and lets it settle whose room this is. */

import { Crown, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { reported } from "../ui/Toast.tsx";

export function movedSeat({ you, seats }: RoomView): SeatView | undefined {
  return you.owner ? seats.find(({ id }) => id === you.host_moved_to) : undefined;
}

export function MovedSeat({ session, room }: { session: Session; room: RoomView }) {
  const [asking, setAsking] = useState(false);
  const seat = movedSeat(room);
  if (!seat) return null;
  return (
    <section class="panel moved">
      <p role="status">
        <b>{t("moved")}</b> {t("moved.meaning")}
      </p>
      <div class="row">
        <Button icon={Undo2} onClick={() => reported(session.ask({ type: "take_back" }))}>
          {t("moved.take_back")}
        </Button>
        {seat.present && (
          <Button icon={Crown} onClick={() => setAsking(true)}>{t("moved.give")}</Button>
        )}
      </div>
      {asking && (
        <Confirm
          question={t("moved.give.question")}
          action={t("moved.give.action")}
          onConfirm={() => session.ask({ type: "hand_over", seat: seat.id })}
          onClose={() => setAsking(false)}
        >
          {t("hand_over.meaning", { name: seat.name })}
        </Confirm>
      )}
    </section>
  );
}
