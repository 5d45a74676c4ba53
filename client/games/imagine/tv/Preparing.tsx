/** Before the clue: a number is called, and the giver reads a secret or thinks one up. */

import { t } from "../../../browser/text.ts";
import { CardFace } from "../../../pictures/Board.tsx";
import { CARDS } from "../../../pictures/box.ts";
import type { Imagine } from "../../../protocol.gen.ts";
import { Clock, Fitted, Sign, Wings } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { namesOf, seatsOf } from "../../../ui/seats.ts";
import { SIGN } from "./Picture.tsx";
import { Giver } from "./Progress.tsx";
import type { Props } from "./Stage.tsx";

type Scene = Imagine.Calling | Imagine.Choosing | Imagine.Inventing;

const DOING = { calling: "calls", choosing: "reads", inventing: "invents" } as const;
const NUMBERS = 8;
const IDEAS = ["fish", "crown", "flame", "music-note"];
const RING = 16;
const MOST_NAMED = 3;

export function Preparing(props: Props & { scene: Scene }) {
  const { session, room, view: { giver, tied }, scene } = props;
  const busy = scene.type === "calling" ? scene.caller : giver;
  const doing = t(`imagine.${DOING[scene.type]}`, { name: namesOf(room, [busy]) });
  const face = seatsOf(room, [busy]).map((seat) => <Avatar key={seat.id} seat={seat} />);
  const gives = t("imagine.gives", { name: namesOf(room, [giver]) });
  return (
    <Wings
      left={
        <>
          <Giver {...props} caption={gives} />
          {tied.length > 0 && tied.length <= MOST_NAMED && (
            <Sign look="gold" label={t("imagine.tv.tied")}>
              <Fitted text={namesOf(room, tied)} width={SIGN} size={1.4} lines={3} />
            </Sign>
          )}
        </>
      }
      right={
        <>
          <Clock key={scene.type} session={session} until={scene.until} />
          <div key={doing} role="status">
            <Sign>
              <Fitted text={doing} width={SIGN} size={1.7} lines={4} />
            </Sign>
          </div>
        </>
      }
    >
      <div class="card-ring" aria-hidden="true">
        <Ring />
        <div key={scene.type} class={`mulling ${DOING[scene.type]}`}>
          {face}
          {scene.type === "calling" && <Dial />}
          {scene.type === "choosing" && <p>?</p>}
          {scene.type === "inventing" && (
            <p>{IDEAS.map((card) => <CardFace key={card} card={card} />)}</p>
          )}
        </div>
      </div>
    </Wings>
  );
}

/** The cards lie in a circle between turns, as they do on a real table. */
function Ring() {
  return (
    <ul>
      {Array.from(
        { length: RING },
        (_, n) => (
          <li key={n} style={{ transform: `rotate(${n / RING}turn) translateY(-10.9rem)` }}>
            <CardFace card={CARDS[Math.floor(n * CARDS.length / RING)]!.id} />
          </li>
        ),
      )}
    </ul>
  );
}

function Dial() {
  return (
    <ol>
      {Array.from({ length: NUMBERS }, (_, n) => {
        const turn = 2 * Math.PI * n / NUMBERS;
        const style = { "--n": n, "--x": Math.sin(turn), "--y": -Math.cos(turn) };
        return <li key={n} style={style}>{n + 1}</li>;
      })}
    </ol>
  );
}
