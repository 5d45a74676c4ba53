/** Before a game: invite friends, learn the game, choose its settings. */

import { Play } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../connection/session.ts";
import { screensOf } from "../games/registry.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { Button } from "../ui/Button.tsx";
import { reported } from "../ui/Toast.tsx";
import { Bar } from "./Bar.tsx";
import { HostOnly } from "./HostOnly.tsx";
import { Invite } from "./Invite.tsx";
import { Seats } from "./Seats.tsx";
import { seatWantedBots } from "./solo.ts";

/** The host's latest choice shows at once, and a second quick tap builds on it. */
function latestSettings(session: Session, room: RoomView): RoomView["settings"] {
  const chosen = session.pending.value.flatMap(({ command: { request } }) =>
    request.type === "configure" ? [request.settings] : []
  );
  return chosen.at(-1) ?? room.settings;
}

export function Lobby({ session, room }: { session: Session; room: RoomView }) {
  useEffect(() => seatWantedBots(session), []);
  const settings = latestSettings(session, room);
  const { Lesson, Settings } = screensOf(settings.game);
  const change = (settings: RoomView["settings"]) =>
    reported(session.ask({ type: "configure", settings }));

  return (
    <div class="lobby">
      <Bar session={session} room={room}>
        <h1>
          <Art
            class="title"
            name={`brand-title-${settings.game}`}
            label={t(`${settings.game}.name`)}
          />
        </h1>
      </Bar>
      <main>
        <div class="column">
          <section class="panel" aria-label={t("invite")}>
            <Invite code={room.code} />
          </section>
          <section class="panel">
            <h2>{t("player_count", { count: room.seats.length })}</h2>
            <Seats session={session} room={room} />
          </section>
        </div>
        <section class="panel">
          <h2>{t("how_to_play")}</h2>
          <Lesson settings={settings} />
        </section>
        <section class="panel">
          <h2>{t("settings")}</h2>
          <Settings room={room} settings={settings} change={room.you.host ? change : undefined} />
        </section>
      </main>
      <HostOnly room={room}>
        <Button
          look="main"
          icon={Play}
          onClick={() => reported(session.ask({ type: "start", game_number: room.game_number }))}
        >
          {t("start_game")}
        </Button>
      </HostOnly>
    </div>
  );
}
