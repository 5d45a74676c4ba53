/** Asks the host whether a new phone may have an absent player's seat. */

import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { namesOf } from "../ui/seats.ts";
import { reported } from "../ui/Toast.tsx";

export function Claims({ session, room }: { session: Session; room: RoomView }) {
  const [claim] = room.you.claims;
  if (!claim || !room.you.host) return null;
  const answer = (allow: boolean) =>
    reported(session.ask({ type: "answer_claim", ...claim, allow }));
  return (
    <section class="claim panel" aria-label={t("claim.title")}>
      <p role="alert">
        {t("claim.question", { name: namesOf(room, [claim.seat]), ticket: claim.ticket })}
      </p>
      <div class="row">
        <Button look="main" onClick={() => answer(true)}>{t("claim.allow")}</Button>
        <Button onClick={() => answer(false)}>{t("claim.refuse")}</Button>
      </div>
    </section>
  );
}
