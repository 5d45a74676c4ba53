/** The maker's side of a showing: they can still move cards, and accept a guess. */

import { Check } from "lucide";
import { t } from "../../../browser/text.ts";
import { Studio } from "../../../pictures/studio/Studio.tsx";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { reported } from "../../../ui/Toast.tsx";
import { AttemptsToAccept } from "../Attempts.tsx";
import { useEditor } from "../use_editor.ts";
import { useCue } from "./cues.ts";
import { Faces, tally } from "./Faces.tsx";
import type { SeatedProps } from "./Table.tsx";

export function Performing(props: SeatedProps & { show: ImagineAtOnce.OnShow }) {
  const { session, room, view: { round, cards }, show, seat } = props;
  const editor = useEditor(session, { giver: seat, round, cards }, show.picture);
  const attempts = show.attempts.filter((attempt) => !show.solvers.includes(attempt.seat));
  useCue("flip", show.solvers.length);
  return (
    <Studio editor={editor}>
      {attempts.length === 0 && <p class="hint prompt">{t("imagine.at_once.accept")}</p>}
      <AttemptsToAccept
        room={room}
        attempts={attempts}
        accept={({ seat: guesser, text }) =>
          reported(session.move(seat, { type: "imagine.accept", round, seat: guesser, text }))}
      />
      <Faces room={room} show={show} />
      <b class="having" aria-hidden="true">
        <Icon of={Check} />
        {show.solvers.length}/{show.guessers.length}
      </b>
      <p class="unseen" role="status">{show.solvers.length > 0 && tally(show)}</p>
    </Studio>
  );
}
