/** The room's finished games, newest first, which the host can download. */

import { Crown, Download } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../browser/address.ts";
import { saveFile } from "../browser/files.ts";
import { language, refusalText, t } from "../browser/text.ts";
import { callServer, refusalOf } from "../net/http.ts";
import type { GameResult, MessageKey, RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ownsRoom } from "../ui/seats.ts";
import { teamName } from "../ui/Side.tsx";
import { fetchResults } from "./results_file.ts";

export function PastGames({ room }: { room: RoomView }) {
  const [games, setGames] = useState<GameResult[] | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const complain = (error: unknown) => setRefusal(refusalOf(error).code);
  useEffect(() => {
    callServer<GameResult[]>(`${roomPath(room.code)}/history`).then(setGames, complain);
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
            {games.map((game) => <PastGame key={game.number} game={game} />).reverse()}
          </div>
        </>
      )}
    </>
  );
}

function PastGame({ game: { game, finished_at, players } }: { game: GameResult }) {
  const date = new Date(finished_at)
    .toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <article class="panel">
      <header>
        <h3>{t(`${game}.name` as MessageKey)}</h3>
        <time class="hint" dateTime={finished_at}>{date}</time>
      </header>
      <ol>
        {players.map(({ name, team, score, place, won, left }, n) => (
          <li key={n} class={won ? "won" : undefined}>
            {won
              ? (
                <span role="img" aria-label={t("history.won")}>
                  <Icon of={Crown} />
                </span>
              )
              : <span>{place}</span>} <bdi>{name}</bdi> {left && (
              <>
                <small class="hint">{t("history.left")}</small>
                {" "}
              </>
            )}
            {team !== null && <small class="hint">{teamName(team)}</small>} <b>{score}</b>
          </li>
        ))}
      </ol>
    </article>
  );
}
