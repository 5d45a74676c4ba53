/** The little of a classroom that the first load holds: its switch, and the way to the rest. */

import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import { lastName, teaches } from "../net/identity.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { NotYet, useLater } from "../ui/Later.tsx";
import { reported } from "../ui/Toast.tsx";
import { Toggle } from "../ui/Toggle.tsx";

export type Props = { session: Session; room: RoomView };

export function ClassroomSwitch({ session, room }: Props) {
  if (!room.you.owner) return null;
  async function turn(on: boolean) {
    const refusal = await session.ask({ type: "classroom", on });
    if (refusal) return refusal;
    teaches.value = on;
    return on ? null : session.ask({ type: "join", name: lastName.value.trim() || t("nameless") });
  }
  return (
    <Toggle
      label={t("classroom")}
      on={session.latest("classroom")?.on ?? room.classroom !== null}
      onChange={(on) => reported(turn(on))}
    />
  );
}

type PartProps = Props & {
  part: keyof typeof import("../classroom/part.ts");
  /** Says so while it is on its way, or if it cannot be fetched. */
  needed?: boolean;
};

/** Shows something that only a classroom has, once that and the classroom's words are here. */
export function InClass(props: PartProps) {
  return props.room.classroom && <Fetched {...props} />;
}

function Fetched({ part, needed, ...props }: PartProps) {
  const parts = useLater(() =>
    fetchPart("classroom", import("../classroom/part.ts"), ["classroom", "deck"])
  );
  if (typeof parts === "string") return needed ? <NotYet state={parts} /> : null;
  const Shown = parts[part];
  return <Shown {...props} />;
}
