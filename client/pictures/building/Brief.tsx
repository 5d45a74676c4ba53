/** The line for the bar above the table: what to do or to build, and how long is left. */

import { t } from "../../browser/text.ts";
import type { Session } from "../../net/session.ts";
import { Countdown } from "../../ui/Countdown.tsx";
import { Meaning } from "../Meaning.tsx";

type Props = {
  session: Session;
  /** In small type: the clue, or how far the game has come. */
  above?: string;
  /** What is happening. */
  line?: string;
  /** What this player is building. It shows in place of `line`. */
  enigma?: string | null;
  meaning?: string;
  until?: number | null;
  /** How far `until` can be put off. */
  latest?: number | null;
};

export function Brief({ session, above, line, enigma, meaning, until = null, latest }: Props) {
  return (
    <>
      <p
        class="brief stacked"
        aria-live="polite"
        style={{ "--letters": (enigma ?? line ?? "").length }}
      >
        {above && <small>{above}</small>} {enigma
          ? <bdi role="note" aria-label={t("pictures.your_enigma")}>{enigma}</bdi>
          : <bdi>{line}</bdi>}
        <Meaning of={meaning} />
      </p>
      {until !== null && (
        <Countdown key={until} session={session} until={until} latest={latest ?? until} />
      )}
    </>
  );
}
