/** The order of the podium, on the game's clock, so that every screen agrees and none replays it. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../net/session.ts";
import type { TableView } from "../protocol.gen.ts";
import { inSuspense } from "../room/suspense.ts";
import { programme } from "./programme.ts";

/** The beats so far, and whether the winner is among them. Without a TV there is no wait. */
export function useCeremony(session: Session, table: TableView, tv = true) {
  const beats = programme(table.scores);
  const since = tv ? table.ceremony : null;
  const elapsed = since === null ? Infinity : session.gameTime() - since;
  const next = beats.find(({ at }) => at > elapsed);
  const [, wake] = useState({});
  useEffect(() => {
    if (!next || since === null) return;
    const timer = setTimeout(() => wake({}), since + next.at - session.gameTime());
    return () => clearTimeout(timer);
  });
  const past = beats.filter(({ at }) => at <= elapsed || at === 0);
  const told = past.some(({ what }) => what === "winner");
  useLayoutEffect(() => {
    inSuspense.value = !told;
    return () => inSuspense.value = false;
  }, [told]);
  return { past, told };
}
