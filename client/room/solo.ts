/** Carries the wish to play alone from the home page into the new room's lobby. */

import { signal } from "@preact/signals";
import type { Session } from "../connection/session.ts";

export const wantsBots = signal(false);

export function seatWantedBots(session: Session): void {
  if (!wantsBots.value) return;
  wantsBots.value = false;
  session.ask({ type: "add_bot", level: "easy" });
  session.ask({ type: "add_bot", level: "medium" });
}
