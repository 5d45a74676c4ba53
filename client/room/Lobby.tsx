/** Before a game: invite friends, learn the game, choose its settings. */

import { Play } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import { gameName, gamePitch, GAMES, screensOf } from "../games/screens.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { reported } from "../ui/Toast.tsx";
import { AlbumButton } from "./AlbumDoors.tsx";
import { Bar } from "./Bar.tsx";
import { GameTitle } from "./GameTitle.tsx";
import { HostOnly } from "./HostOnly.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { Invite } from "./Invite.tsx";
import { MovedSeat } from "./MovedSeat.tsx";
import { PracticeButton } from "./Practice.tsx";
import { PrintButton } from "./PrintButton.tsx";
import { RoomOptions } from "./RoomOptions.tsx";
import { MoreSeats, Seats } from "./Seats.tsx";
import { Sharing } from "./Sharing.tsx";
import { seatWantedBots, wantsBots } from "./solo.ts";
import { Suggestion } from "./Suggestion.tsx";
import { TvLink } from "./TvLink.tsx";

export function Lobby({ session, room }: { session: Session; room: RoomView }) {
  const [solo] = useState(wantsBots.value);
  useEffect(() => seatWantedBots(session, room), []);
  const settings = (session.latest("configure") ?? room).settings;
  const { Settings, SeatsNote, paper } = screensOf(settings.game);
  const change = (settings: RoomView["settings"]) =>
    reported(session.ask({ type: "configure", settings }));

  return (
    <div class="lobby">
      <Bar session={session} room={room}>
        <h1>
          <GameTitle game={settings.game} />
        </h1>
      </Bar>
      <main tabIndex={0}>
        <div class="column">
          <MovedSeat session={session} room={room} />
          <section class="panel" aria-label={t("invite")}>
            <Invite code={room.code} />
            {room.you.host && <TvLink room={room} />}
          </section>
          <section class="panel">
            <h2>{t("player_count", { count: room.seats.length })}</h2>
            <Seats session={session} room={room} />
            {!room.you.host && <Sharing room={room} />}
            <MoreSeats session={session} room={room} />
            {SeatsNote && <SeatsNote room={room} settings={settings} />}
            <RoomOptions session={session} room={room} />
            <AlbumButton session={session} room={room} />
          </section>
        </div>
        <section class={room.you.host && !solo ? "panel" : "panel first"}>
          <h2>{t("how_to_play")}</h2>
          <HowToPlay settings={settings} />
          <PracticeButton game={settings.game} />
          {paper && <PrintButton room={room} />}
        </section>
        <section class="panel">
          <h2>{t("settings")}</h2>
          <Choice
            label={t("game")}
            value={session.latest("choose_game")?.game ?? settings.game}
            options={GAMES.map((value) => ({
              value,
              label: gameName(value),
              hint: gamePitch(value),
            }))}
            onChange={room.you.host
              ? (game) => reported(session.ask({ type: "choose_game", game }))
              : undefined}
          />
          {Settings && (
            <Settings
              session={session}
              room={room}
              settings={settings}
              change={room.you.host ? change : undefined}
            />
          )}
        </section>
      </main>
      <HostOnly room={room}>
        <Sharing room={room} />
        <Suggestion room={room} settings={settings} change={change} />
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
