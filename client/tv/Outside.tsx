/** A TV that a classroom's teacher has yet to let in. Pupils can still read the code off it. */

import { useEffect } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";
import { knockOf, SAID_NO } from "../classroom/knock.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { Button } from "../ui/Button.tsx";
import { WayIn } from "./Lobby.tsx";
import { Fitted, Sign } from "./props.tsx";

export function Outside({ session, room }: { session: Session; room: RoomView }) {
  const knock = knockOf(session);
  const ask = () => void knock.send({ type: "ask_to_watch" });
  useEffect(ask, []);
  const refusal = knock.refusal.value;
  const refused = refusal === SAID_NO ? t("tv.outside.said_no") : refusal && refusalText(refusal);
  return (
    <div class="tv-lobby">
      <Art class="tv-logo" name="brand-logo" label="seethrough" />
      <WayIn room={room} />
      <div class="tv-outside">
        <h1 aria-live="polite">
          <Sign>
            <Fitted text={refused ?? t("tv.outside")} width={28} size={3} lines={3} />
          </Sign>
        </h1>
        {refusal && <Button look="main" onClick={ask}>{t("try_again")}</Button>}
      </div>
    </div>
  );
}
