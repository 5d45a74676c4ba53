/** Tells someone who runs a room, but does not own it, why they cannot download or delete. */

import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";

export function OwnerNote({ room: { you } }: { room: RoomView }) {
  if (!you.host || you.owner) return null;
  const why = you.host_moved_to === null ? "not_owner.stand_in" : "not_owner.new_phone";
  return <p class="hint owner-note">{t(why)}</p>;
}
