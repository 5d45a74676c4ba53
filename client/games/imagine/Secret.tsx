/** Shows the giver's secret. On a device that others can see, only while it is held down. */

import { Eye } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { RoomView } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";

type Props = { room: RoomView; children: ComponentChildren; hidden?: ComponentChildren };

export function Secret({ room, children, hidden }: Props) {
  const [peeking, setPeeking] = useState(false);
  if (room.you.seats.length < 2) return children;
  const hide = () => setPeeking(false);
  return (
    <>
      {peeking ? children : hidden}
      <button
        type="button"
        class="button peek"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setPeeking(true);
        }}
        onLostPointerCapture={hide}
        onKeyDown={({ key }) => (key === " " || key === "Enter") && setPeeking(true)}
        onKeyUp={hide}
        onBlur={hide}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Icon of={Eye} />
        {t("imagine.peek")}
      </button>
    </>
  );
}
