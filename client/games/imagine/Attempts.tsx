/** The latest wrong guesses, newest first. The giver has near misses before those, and can accept any. */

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
  const shown = [...distinct].reverse();
  if (accept) shown.sort(([, a], [, b]) => Number(b.close) - Number(a.close));
  return (
    <ul class="attempts" aria-label={t("imagine.guesses")} aria-live="polite" tabIndex={0}>
      {shown.map(([key, attempt]) => {
        const name = namesOf(room, [attempt.seat]);
        const said = (
          <>
            {seatsOf(room, [attempt.seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}
            <bdi class="guesser" title={name}>{name}</bdi> <bdi>{attempt.text}</bdi>{" "}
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
