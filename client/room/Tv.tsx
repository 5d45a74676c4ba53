/** What only the big screen shows: a lobby to read from the sofa, and a way in during play. */

import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Bar } from "./Bar.tsx";
import { GameTitle } from "./GameTitle.tsx";
import { HostOnly } from "./HostOnly.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { Invite } from "./Invite.tsx";
import { Seats } from "./Seats.tsx";

export function TvLobby({ session, room }: { session: Session; room: RoomView }) {
  const { game } = room.settings;
  return (
    <div class="lobby">
      <Bar session={session} room={room}>
        <h1>
          <GameTitle game={game} />
        </h1>
      </Bar>
      <main tabIndex={0} data-crowded={room.seats.length > 8 || undefined}>
        <section class="panel" aria-label={t("invite")}>
          <Invite code={room.code} />
        </section>
        <section class="panel guests">
          <h2>{t("player_count", { count: room.seats.length })}</h2>
          <Seats session={session} room={room} />
        </section>
        <section class="panel lesson">
          <h2>{t("how_to_play")}</h2>
          <HowToPlay settings={room.settings} />
        </section>
      </main>
      <HostOnly room={room}>{null}</HostOnly>
    </div>
  );
}

export function TvCorner({ room }: { room: RoomView }) {
  if (room.locked) return null;
  return (
    <div class="corner">
      <Invite code={room.code} />
    </div>
  );
}
