/** The latest wrong guesses, newest first. The giver can tap one to accept it. */

import { t } from "../../browser/text.ts";
import type { Imagine, RoomView } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { namesOf, seatsOf } from "../../ui/seats.ts";

type Props = {
  room: RoomView;
  attempts: readonly Imagine.Attempt[];
  accept?(attempt: Imagine.Attempt): void;
};

export function Attempts({ room, attempts, accept }: Props) {
  const distinct = new Map(attempts.map((attempt) => [`${attempt.seat} ${attempt.text}`, attempt]));
  return (
    <ul class="attempts" aria-label={t("imagine.guesses")} aria-live="polite" tabIndex={0}>
      {[...distinct].reverse().map(([key, attempt]) => {
        const name = namesOf(room, [attempt.seat]);
        const said = (
          <>
            {seatsOf(room, [attempt.seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}
            <bdi class="guesser">{name}</bdi> <bdi>{attempt.text}</bdi>{" "}
            {attempt.close && <small>{t("imagine.close")}</small>}
          </>
        );
        return (
          <li key={key} data-close={attempt.close || undefined}>
            {accept
              ? <button type="button" onClick={() => accept(attempt)}>{said}</button>
              : <div>{said}</div>}
          </li>
        );
      })}
    </ul>
  );
}
