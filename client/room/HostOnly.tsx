/** The foot of the lobby and the results: the host's buttons, or whom the others wait for. */

import type { ComponentChildren } from "preact";
import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { hostName } from "../ui/seats.ts";

export function HostOnly({ room, children }: { room: RoomView; children: ComponentChildren }) {
  return (
    <footer class="dock">
      {room.you.host
        ? children
        : <p role="status">{t("waiting_for", { name: hostName(room) ?? t("the_host") })}</p>}
    </footer>
  );
}
