/** Shows the giver's secret. On a device that others can see, only while it is held down. */

import { Eye } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { RoomView } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";

export function isShared(room: RoomView): boolean {
  return room.you.seats.length > 1;
}

/** Says who should be holding a shared device. */
export function PassTo({ room, seat }: { room: RoomView; seat: number }) {
  const [giver] = seatsOf(room, [seat]);
  if (!giver || !isShared(room)) return null;
  return (
    <div class="pass" role="status">
      <Avatar seat={giver} />
      <h2>{t("imagine.pass", { name: giver.name })}</h2>
      <p class="hint">{t("imagine.pass.hint")}</p>
    </div>
  );
}

type Props = { room: RoomView; children: ComponentChildren; hidden?: ComponentChildren };

export function Secret({ room, children, hidden }: Props) {
  const [peeking, setPeeking] = useState(false);
  if (!isShared(room)) return children;
  const hide = () => setPeeking(false);
  function onKey(event: KeyboardEvent) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setPeeking(event.type === "keydown");
  }
  return (
    <>
      {peeking ? children : hidden}
      <button
        type="button"
        class="button peek"
        aria-pressed={peeking}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setPeeking(true);
        }}
        onLostPointerCapture={hide}
        onKeyDown={onKey}
        onKeyUp={onKey}
        // Assistive technology can click but cannot hold.
        onClick={(event) => event.detail === 0 && setPeeking(!peeking)}
        onBlur={hide}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Icon of={Eye} />
        <span>{t("imagine.peek")}</span>
      </button>
    </>
  );
}
