/** A player's own words to practise, after a lesson or a game with a pack. */

import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../browser/address.ts";
import { language, t } from "../browser/text.ts";
import { callServer } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import type { Session } from "../net/session.ts";
import type { Practice, RoomView } from "../protocol.gen.ts";
import { namesOf } from "../ui/seats.ts";

export function ToPractise({ session, room }: { session: Session; room: RoomView }) {
  const [lists, setLists] = useState<Practice[]>([]);
  const wanted = room.you.seats.length > 0 && (room.pack !== null || room.classroom !== null);
  useEffect(() => {
    if (!wanted) return;
    const stop = new AbortController();
    const path = `${roomPath(room.code)}/practice?language=${language.value}`;
    // The page already says when the server is away, and this is tried again once it is back.
    callServer<Practice[]>(path, { secret: secret.value, signal: stop.signal, tries: 3 })
      .then(setLists, () => {});
    return () => stop.abort();
  }, [wanted, room.game_number, room.you.seats.join(), language.value, session.status.value]);

  return lists.filter(({ met }) => met > 0).map(({ seat, words }) => {
    const title = lists.length > 1
      ? t("practice.words.of", { name: namesOf(room, [seat]) })
      : t("practice.words");
    return (
      <section key={seat} class="to-practise">
        <h2>{title}</h2>
        {words.length === 0 ? <p>{t("practice.none")}</p> : (
          <ul aria-label={title}>
            {words.map(({ answer, meaning, misspelt }) => (
              <li key={answer}>
                <b>
                  <bdi>{answer}</bdi>
                </b>{" "}
                {meaning && <bdi>{meaning}</bdi>}{" "}
                {misspelt && <small>{t("practice.misspelt", { text: misspelt })}</small>}
              </li>
            ))}
          </ul>
        )}
      </section>
    );
  });
}
