/** The little of faces and reactions that the first load holds: their buttons. */

import { Smile } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { remembered } from "../browser/remembered.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { useLater } from "../ui/Later.tsx";
import { reported } from "../ui/Toast.tsx";

export type Props = { session: Session; room: RoomView };
export type Face = Pick<SeatView, "avatar" | "colour">;

/** What was last chosen in this browser: under ":Ana" for that name, and "" for its first seat. */
export const chosenFaces = remembered<Record<string, Face>>("faces", {});

const load = () => fetchPart("players", import("./part.ts"));

/** Gives this device's seats the faces that they had before, and shows the room's reactions. */
export function usePlayers(session: Session, room: RoomView | null): void {
  const dressed = useRef(new Set<string>());
  // A hushed seat may not change its face, so a latecomer's waits.
  const free = room?.seats.filter(({ id }) =>
    room.you.seats.includes(id) && !room.hushed.includes(id)
  );
  useEffect(() => {
    for (const { id, name } of free ?? []) {
      if (dressed.current.has(room!.code + id)) continue;
      dressed.current.add(room!.code + id);
      const place = room!.you.seats.indexOf(id);
      const face = chosenFaces.value[`:${name}`] ?? (place === 0 && chosenFaces.value[""]);
      if (face) session.ask({ type: "choose_face", seat: id, ...face });
    }
  }, [free?.map(({ id }) => id).join()]);
  session.onReaction = (reaction) => load().then(({ float }) => float(session, reaction), () => {});
}

export type SheetProps = Props & { seat: SeatView; close(): void };

function Sheet({ name, ...props }: SheetProps & { name: "FaceSheet" | "Tray" }) {
  const part = useLater(load);
  useEffect(() => {
    if (part !== "lost") return;
    reported(Promise.resolve("unreachable"));
    props.close();
  }, [part]);
  const Shown = typeof part === "string" ? null : part[name];
  return Shown && <Shown {...props} />;
}

export function FaceButton({ worded, ...props }: Props & { seat: SeatView; worded?: boolean }) {
  const [open, setOpen] = useState(false);
  const label = t("face.choose", { name: props.seat.name });
  return (
    <>
      <button
        type="button"
        class={worded ? "button quiet" : "own-face"}
        aria-label={label}
        disabled={props.room.hushed.includes(props.seat.id)}
        onClick={() => setOpen(true)}
      >
        <Avatar seat={props.seat} />
        {worded && label}
      </button>
      {open && <Sheet name="FaceSheet" {...props} close={() => setOpen(false)} />}
    </>
  );
}

/** The seat that this device reacts as, if it may and anyone else is there to see it. */
export function reactingSeat(room: RoomView): SeatView | undefined {
  const own = room.you.seats;
  const seen = room.onlookers > 0 || room.seats.some(({ id, bot }) => !bot && !own.includes(id));
  return room.reactions && seen ? room.seats.find(({ id }) => id === own[0]) : undefined;
}

export function ReactButton(props: Props & { seat: SeatView }) {
  const [open, setOpen] = useState(false);
  return (
    <span class="react" data-hushed={props.room.hushed.includes(props.seat.id) || undefined}>
      <IconButton icon={Smile} label={t("react")} onClick={() => setOpen(!open)} />
      {open && <Sheet name="Tray" {...props} close={() => setOpen(false)} />}
    </span>
  );
}
