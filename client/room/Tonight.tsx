/** Tonight's stars, once the evening has had a game. */

import { fetchPart } from "../browser/parts.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Later } from "../ui/Later.tsx";

export function Tonight(props: { session: Session; room: RoomView }) {
  if (props.room.game_number < props.room.evening_from) return null;
  return (
    <Later load={() => fetchPart("ending", import("../ending/Tonight.tsx"))}>
      {({ Tonight }) => <Tonight {...props} />}
    </Later>
  );
}
