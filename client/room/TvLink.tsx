/** Opens the room's big-screen view in another tab. */

import { Tv } from "lucide";
import { roomUrl } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Icon } from "../ui/Icon.tsx";

export function TvLink({ room }: { room: RoomView }) {
  return (
    <a class="button quiet" href={roomUrl(room.code, { tv: true }).href} target="_blank">
      <Icon of={Tv} />
      {t("open_tv")}
    </a>
  );
}
