/** Connects to a room, and shows whichever screen its view calls for. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { secret } from "../connection/identity.ts";
import { Session } from "../connection/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Connecting, ConnectionBanner, Goodbye } from "./Connection.tsx";
import { Join } from "./Join.tsx";
import { Lobby } from "./Lobby.tsx";
import { Playing } from "./Playing.tsx";
import { Results } from "./Results.tsx";

export function Room({ code }: { code: string }) {
  const [attempt, setAttempt] = useState(0);
  const session = useMemo(() => new Session(code, secret.value), [attempt]);
  useEffect(() => () => session.close(), [session]);

  const room = session.view.value;
  const goodbye = session.goodbye.value;
  if (goodbye) return <Goodbye why={goodbye} comeBack={() => setAttempt(attempt + 1)} />;
  if (!room) return <Connecting session={session} />;
  return (
    <>
      <Screen session={session} room={room} />
      <ConnectionBanner session={session} />
    </>
  );
}

function Screen({ session, room }: { session: Session; room: RoomView }) {
  const { table, you } = room;
  if (you.seats.length === 0) return <Join session={session} room={room} />;
  if (!table) return <Lobby session={session} room={room} />;
  if (table.scores.winners) return <Results session={session} room={room} table={table} />;
  return <Playing key={room.game_number} session={session} room={room} table={table} />;
}
