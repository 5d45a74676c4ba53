/** A turn is over: its answer, and who got it or why nobody did. */

import { AlarmClock, Check, Flag, Siren, SkipForward } from "lucide";
import { useEffect } from "preact/hooks";
import { Announced } from "../../../browser/Announced.tsx";
import { play } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { Imagine } from "../../../protocol.gen.ts";
import { Fitted, Sign, Wings } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { namesOf, seatsOf } from "../../../ui/seats.ts";
import { outcome } from "../Headline.tsx";
import { Still } from "../Reveal.tsx";
import { Clue, Rosette, SIGN, Spotlit } from "./Picture.tsx";
import { Giver } from "./Progress.tsx";
import type { Props } from "./Stage.tsx";

const ICONS = {
  solved: Check,
  gave_up: Flag,
  timed_out: AlarmClock,
  foul: Siren,
  skipped: SkipForward,
};
const MOST_NAMED = 3;

export function Ending(props: Props & { turn: Imagine.PastTurn }) {
  const { room, turn } = props;
  const { enigma, ending, solvers, giver } = turn;
  const solved = ending === "solved";
  const said = solvers.length > MOST_NAMED
    ? t("imagine.tv.many", { count: solvers.length })
    : outcome(room, turn);
  useEffect(() => play(solved ? "won" : ending === "timed_out" ? "gong" : "flop"), []);
  const faces = seatsOf(room, solvers.slice(0, MOST_NAMED));
  const verdict = (
    <div class="verdict" role="status">
      {faces.length > 0
        ? (
          <p class="solvers" data-alone={faces.length === 1 || undefined}>
            {faces.map((seat) => <Avatar key={seat.id} seat={seat} />)}
          </p>
        )
        : <Rosette icon={ICONS[ending]} look={ending === "foul" ? "red" : undefined} />}
      <Sign look={solved ? "green" : "ink"}>
        <Announced>
          <Fitted text={said} width={enigma ? SIGN : 22} size={enigma ? 2.2 : 3} lines={3} />
        </Announced>
      </Sign>
      {solved && <b class="gain">{`+${turn.worth}`}</b>}
    </div>
  );
  const left = (
    <>
      <Giver {...props} caption={enigma ? t("imagine.by", { name: namesOf(room, [giver]) }) : ""} />
      {enigma && <Clue clue={enigma.clue} />}
    </>
  );
  if (!enigma) return <Wings left={left}>{verdict}</Wings>;
  return (
    <Wings left={left} right={verdict}>
      <Spotlit
        room={room}
        maker={giver}
        answer={enigma.answer}
        meaning={enigma.meaning}
        solved={solved}
      >
        <Still turn={turn} />
      </Spotlit>
    </Wings>
  );
}
