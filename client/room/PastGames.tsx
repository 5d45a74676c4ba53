/** The room's finished games, newest first, with their pictures. The host can download them. */

import { Crown, Download } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../browser/address.ts";
import { saveFile } from "../browser/files.ts";
import { language, optionalText, refusalText, t } from "../browser/text.ts";
import { callServer, refusalOf } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import type { Session } from "../net/session.ts";
import type { GameResult, MessageKey, PlayerResult, RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ownsRoom } from "../ui/seats.ts";
import { teamName } from "../ui/Side.tsx";
import { AlbumButton } from "./AlbumDoors.tsx";
import { ReportButton } from "./ReportButton.tsx";
import { fetchResults } from "./results_file.ts";

type Props = { session: Session; room: RoomView };

export function PastGames({ session, room }: Props) {
  const [games, setGames] = useState<GameResult[] | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const complain = (error: unknown) => setRefusal(refusalOf(error).code);
  useEffect(() => {
    callServer<GameResult[]>(`${roomPath(room.code)}/history`, { secret: secret.value }).then(
      setGames,
      complain,
    );
  }, []);

  async function download() {
    setRefusal(null);
    saveFile(await fetchResults(room.code));
  }

  return (
    <>
      {refusal && <p class="problem" role="alert">{refusalText(refusal)}</p>}
      {!games?.length && !refusal && (
        <p class="hint" role="status">{t(games ? "history.empty" : "loading")}</p>
      )}
      {!!games?.length && (
        <>
          {ownsRoom(room) && (
            <Button icon={Download} onClick={() => download().catch(complain)}>
              {t("history.download")}
            </Button>
          )}
          <div class="history" tabIndex={0} role="group" aria-label={t("history")}>
            {games.map((result) => <PastGame key={result.number} {...{ session, room, result }} />)
              .reverse()}
          </div>
        </>
      )}
    </>
  );
}

function PastGame({ session, room, result }: Props & { result: GameResult }) {
  const { game, variant, finished_at, players, pictures } = result;
  const date = new Date(finished_at)
    .toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const title = [t(`${game}.name` as MessageKey), variant && optionalText(variant)]
    .filter(Boolean).join(" · ");
  const anyoneScored = players.some(({ score }) => score !== 0);
  return (
    <article class="panel">
      <header>
        <h3>{title}</h3>
        <time class="hint" dateTime={finished_at}>{date}</time>
      </header>
      {!anyoneScored && <p class="hint">{t("nobody_scored")}</p>}
      <ol>
        {players.map((player, n) => <Row key={n} player={player} ranked={anyoneScored} />)}
      </ol>
      {pictures && (
        <div class="row">
          <AlbumButton session={session} room={room} game={result.number} />
          {ownsRoom(room) && <ReportButton code={room.code} game={result.number} />}
        </div>
      )}
    </article>
  );
}

function Row({ player, ranked }: { player: PlayerResult; ranked: boolean }) {
  const { name, team, score, place, left } = player;
  const won = ranked && player.won;
  // Someone who left has no place of their own, but shares their team's.
  const placed = ranked && (!left || team !== null);
  const notes = [team !== null && teamName(team), left && t("history.left")].filter(Boolean);
  return (
    <li class={won ? "won" : undefined}>
      {won
        ? (
          <span role="img" aria-label={t("history.won")}>
            <Icon of={Crown} />
          </span>
        )
        : <span>{placed && place}</span>}{" "}
      <div>
        <bdi>{name}</bdi> {notes.length > 0 && <small class="hint">{notes.join(", ")}</small>}
      </div>{" "}
      <b>{score}</b>
    </li>
  );
}
