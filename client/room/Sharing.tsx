/** Says who shares a device in a game that does not allow it, and so cannot start. */

import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { namesOf } from "../ui/seats.ts";

export function Sharing({ room }: { room: RoomView }) {
  if (!room.overfull) return null;
  const { limit, screens } = room.overfull;
  const who = screens.map((seats) => t("sharing.who", { names: namesOf(room, seats) }));
  return (
    <p class="heads-up sharing" role="status" tabIndex={0}>
      {[...who, t("sharing.why", { count: limit })].join(" ")}
    </p>
  );
}
