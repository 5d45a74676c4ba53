/** The game on the table, running or over, once its screens are here. */

import { useEffect } from "preact/hooks";
import { usePlayScreens } from "../games/fetching.tsx";
import { gameOf } from "../games/screens.ts";
import type { Session } from "../net/session.ts";
import type { RoomView, TableView } from "../protocol.gen.ts";
import { NotYet } from "../ui/Later.tsx";
import { Bar } from "./Bar.tsx";
import { GameTitle } from "./GameTitle.tsx";
import { Playing } from "./Playing.tsx";
import { Results } from "./Results.tsx";

type Props = { session: Session; room: RoomView; table: TableView };

export function Sitting(props: Props) {
  const screens = usePlayScreens(props.table.game.game);
  if (typeof screens === "string") return <Awaiting {...props} state={screens} />;
  if (props.table.scores.winners) return <Results {...props} screens={screens} />;
  return <Playing key={props.room.game_number} {...props} screens={screens} />;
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
