/** The game on the table, running or over, once its screens are here. */

import { useEffect } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { type AnyPlayScreens, usePlayScreens } from "../games/fetching.tsx";
import { gameOf } from "../games/screens.ts";
import type { Session } from "../net/session.ts";
import type { Console, RoomView, TableView } from "../protocol.gen.ts";
import { NotYet, useLater } from "../ui/Later.tsx";
import { Bar } from "./Bar.tsx";
import { GameTitle } from "./GameTitle.tsx";
import { Playing } from "./Playing.tsx";

type Props = { session: Session; room: RoomView; table: TableView };

export function Sitting(props: Props) {
  const screens = usePlayScreens(props.table.game.game);
  // Fetched while the game runs, so that it is there the moment that the game ends.
  const ending = useLater(() => fetchPart("ending", import("../ending/Results.tsx")));
  if (typeof screens === "string") return <Awaiting {...props} state={screens} />;
  if (!props.table.scores.winners) {
    const seen = props.room.classroom?.console;
    if (seen) return <Teaching {...props} screens={screens} seen={seen} />;
    return <Playing key={props.room.game_number} {...props} screens={screens} />;
  }
  if (typeof ending === "string") return <Awaiting {...props} state={ending} />;
  return <ending.Results {...props} screens={screens} />;
}

function Teaching(props: Props & { screens: AnyPlayScreens; seen: Console }) {
  const part = useLater(() =>
    fetchPart("classroom", import("../classroom/Console.tsx"), ["classroom", "pictures", "seat"])
  );
  return typeof part === "string"
    ? <Awaiting {...props} state={part} />
    : <part.Console {...props} />;
}

function Awaiting({ session, room, table, state }: Props & { state: "coming" | "lost" }) {
  // Nobody waits for a page that cannot show the table.
  useEffect(() => {
    session.lookAway(true);
    return () => session.lookAway(false);
  }, []);
  return (
    <div class="results">
      <Bar session={session} room={room}>
        <h1>
          <GameTitle game={gameOf(table.game.game)} />
        </h1>
      </Bar>
      <main>
        <section class="panel">
          <NotYet state={state} />
        </section>
      </main>
    </div>
  );
}
