/** The order of the podium, on the game's clock, so that every screen agrees and none replays it. */

import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../browser/motion.ts";
import type { Session } from "../net/session.ts";
import type { TableView } from "../protocol.gen.ts";
import { programme } from "./programme.ts";

/** The beats so far, and whether the winner is among them. */
export function useCeremony(session: Session, table: TableView) {
  const beats = programme(table.scores);
  const since = prefersStillness() ? null : table.ceremony;
  const elapsed = since === null ? Infinity : session.gameTime() - since;
  const next = beats.find(({ at }) => at > elapsed);
  const [, wake] = useState({});
  useEffect(() => {
    if (!next || since === null) return;
    const timer = setTimeout(() => wake({}), since + next.at - session.gameTime());
    return () => clearTimeout(timer);
  });
  const past = beats.filter(({ at }) => at <= elapsed || at === 0);
  return { past, told: past.some(({ what }) => what === "winner") };
}
