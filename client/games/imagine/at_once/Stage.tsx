/** A lone circle's showing on the big screen. Each guess comes out of its guesser's mouth. */

import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../protocol.gen.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Countdown } from "../../../ui/Countdown.tsx";
import { seatsOf } from "../../../ui/seats.ts";
import { useCue } from "./cues.ts";
import { Faces, tally } from "./Faces.tsx";
import { Cheer, Framed } from "./Framed.tsx";
import { Hint } from "./Hint.tsx";
import { Likes } from "./Like.tsx";
import type { Props } from "./Table.tsx";

export function Stage(props: Props & { show: ImagineAtOnce.OnShow }) {
  const { session, room, show } = props;
  const { answer, clue, solvers, closed } = show;
  const [maker] = seatsOf(room, [show.maker]);
  useCue("won", solvers.length);
  useCue("again", Number(closed && solvers.length === 0));
  return (
    <div class="spotlight" data-solved={(closed && solvers.length > 0) || undefined}>
      <div class="wing">
        {maker && <Avatar seat={maker} />}
        {maker && <b class="credit">{t("imagine.by", { name: maker.name })}</b>}
        <p class="slip">
          <small>{t("imagine.at_once.clue")}</small> <Sized text={clue} />
        </p>
        <Likes likes={show.likes} />
      </div>
      <Framed {...props}>{closed && solvers.length > 0 && <Cheer />}</Framed>
      <div class="wing">
        {answer === null
          ? (
            <>
              <Countdown session={session} until={show.until} />
              <Hint hint={show.hint} />
            </>
          )
          : (
            <p class="slip answer" role="alert">
              <small>{t("imagine.at_once.answer")}</small> <Sized text={answer} />
            </p>
          )}
        <b role="status">{tally(show)}</b>
      </div>
      <Faces room={room} show={show} speaking />
    </div>
  );
}

/** Its longest word sets its size, so that no word is broken. */
function Sized({ text }: { text: string }) {
  const longest = Math.max(text.length / 4, ...text.split(" ").map((word) => word.length));
  return <b dir="auto" style={{ "--longest": longest }}>{text}</b>;
}
