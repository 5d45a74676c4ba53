/** The latest wrong guesses, newest first. The giver has near misses before those, and can accept any. */

import { CircleCheck } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Imagine, RoomView } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { namesOf, seatsOf } from "../../ui/seats.ts";

type Props = {
  room: RoomView;
  attempts: readonly Imagine.Attempt[];
  accept?(attempt: Imagine.Attempt): void;
};

function inOrder(attempts: Props["attempts"], closeFirst: boolean) {
  const distinct = new Map(attempts.map((attempt) => [`${attempt.seat} ${attempt.text}`, attempt]));
  const shown = [...distinct].reverse();
  // Only its guesser is sent a slip, and a crowd's guesses must not push the latest out of sight.
  const slip = shown.findIndex(([, attempt]) => attempt.slip);
  if (slip > 0) shown.unshift(...shown.splice(slip, 1));
  return closeFirst ? shown.sort(([, a], [, b]) => Number(b.close) - Number(a.close)) : shown;
}

/** For whoever built the picture. A phone has the guesses in brief, and the list one tap away. */
export function AttemptsToAccept({ room, attempts, accept }: Required<Props>) {
  const [open, setOpen] = useState(false);
  function choose(attempt: Imagine.Attempt) {
    setOpen(false);
    accept(attempt);
  }
  return (
    <>
      <AttemptsInBrief attempts={attempts} open={() => setOpen(true)} />
      <Attempts room={room} attempts={attempts} accept={choose} />
      {open && (
        <Dialog title={t("imagine.guesses")} onClose={() => setOpen(false)}>
          <p class="hint">{t("imagine.guesses.hint")}</p>
          <Attempts room={room} attempts={attempts} accept={choose} />
        </Dialog>
      )}
    </>
  );
}

/** The same guesses as running text, of which a phone has room for many more. It opens the list. */
function AttemptsInBrief({ attempts, open }: Pick<Props, "attempts"> & { open(): void }) {
  const shown = inOrder(attempts, true);
  if (shown.length < 2) return null;
  return (
    <button type="button" class="attempts-in-brief" onClick={open}>
      <span aria-live="polite">
        <b>{t("imagine.all_guesses", { count: shown.length })}</b>
        {shown.map(([key, { text, close }]) => (
          <span key={key}>
            <bdi data-close={close || undefined}>
              {text}
              {close && <small>{t("imagine.close")}</small>}
            </bdi>
          </span>
        ))}
      </span>
    </button>
  );
}

export function Attempts({ room, attempts, accept }: Props) {
  const shown = inOrder(attempts, Boolean(accept));
  return (
    <ul class="attempts" aria-label={t("imagine.guesses")} aria-live="polite" tabIndex={0}>
      {shown.map(([key, attempt]) => {
        const name = namesOf(room, [attempt.seat]);
        const said = (
          <>
            {seatsOf(room, [attempt.seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}
            <bdi class="guesser" title={name}>{name}</bdi> <bdi>{attempt.text}</bdi>{" "}
            {attempt.close && (
              <small>{t(attempt.slip ? `pictures.slip.${attempt.slip}` : "imagine.close")}</small>
            )}
            {accept && <Icon of={CircleCheck} />}
          </>
        );
        return (
          <li key={key} data-close={attempt.close || undefined} data-slip={attempt.slip}>
            {accept
              ? <button type="button" onClick={() => accept(attempt)}>{said}</button>
              : <div>{said}</div>}
          </li>
        );
      })}
    </ul>
  );
}
