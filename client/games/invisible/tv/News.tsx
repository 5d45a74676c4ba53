/** The right wing: the clock while a race is open, and then who took the card and how quickly. */

import { t } from "../../../browser/text.ts";
import type { Invisible, RoomView } from "../../../protocol.gen.ts";
import { Plate } from "../../../tv/Cast.tsx";
import { mostPlaced } from "../../../tv/discretion.ts";
import { Clock, Fitted, Portrait, Sign } from "../../../tv/props.tsx";
import { Art } from "../../../ui/Art.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { HeadStart } from "../../../ui/HeadStart.tsx";
import { namesOf, seatsOf } from "../../../ui/seats.ts";
import type { TableProps } from "../../contract.ts";
import { onceClosed, playerCount, pointsOf, whileOpen } from "../Everyone.tsx";
import { inSeconds, tookWrongly } from "../things.ts";

/** As many as a full room has heats. */
const MOST_LISTED = 6;

function Notice({ text, look }: { text: string; look?: "gold" | "green" | "ink" }) {
  return (
    <Sign key={text} look={look}>
      <Fitted text={text} width={15} size={2} lines={3} />
    </Sign>
  );
}

export function News({ session, room, view }: TableProps<Invisible.View>) {
  const { middle } = view;
  const everyone = view.variant === "everyone";
  switch (middle.type) {
    case "to_draw": {
      const caption = t("invisible.draws", { name: namesOf(room, [middle.drawer]) });
      return (
        <>
          <Clock key={middle.until} session={session} until={middle.until} />
          {seatsOf(room, [middle.drawer]).map((seat) => (
            <Portrait key={seat.id} seat={seat} caption={caption} />
          ))}
        </>
      );
    }
    case "face_down":
      return (
        <>
          <Eye />
          <Notice text={t(middle.why === "dozing" ? "invisible.dozing" : "invisible.ready")} />
        </>
      );
    case "face_up": {
      const { until, out, last_call, touched = 0 } = middle;
      const players = playerCount(room, touched);
      const tally = everyone
        ? t("invisible.have_touched", { touched, players })
        : out.length > 0 && !room.classroom &&
          t("invisible.out", { names: namesOf(room, out), count: out.length });
      return (
        <>
          {until === null ? <Eye /> : <Clock key={until} session={session} until={until} />}
          <Notice text={whileOpen(room, middle)} look={last_call ? "green" : undefined} />
          <p class="study-tally">{tally && <Fitted text={tally} width={17} size={1.9} />}</p>
        </>
      );
    }
    case "put_back": {
      const { why } = middle;
      const text = t(why === "dead_heat" ? "invisible.tv.dead_heat" : `invisible.back.${why}`);
      return <Notice text={text} look="gold" />;
    }
    case "taken":
      if (room.classroom && !everyone && !isWon(middle)) {
        return <Notice text={t("invisible.too_hasty")} look="ink" />;
      }
      return everyone || middle.takers.length !== 1
        ? <Takers room={room} taken={middle} everyone={everyone} />
        : <Taker room={room} taken={middle} />;
  }
}

export function isWon(taken: Invisible.Taken): boolean {
  return taken.takers.some((seat) => !tookWrongly(taken, seat));
}

/** Takes the clock's place. There is no countdown to a card, whose moment nobody may know. */
function Eye() {
  return <Art class="study-eye" name="invisible-tokens-eye" />;
}

type VerdictProps = { room: RoomView; taken: Invisible.Taken };

function Taker({ room, taken }: VerdictProps) {
  const id = taken.takers[0]!;
  const hasty = tookWrongly(taken, id);
  const caption = t(hasty ? "invisible.took_wrongly" : "invisible.took", {
    names: namesOf(room, [id]),
    count: 1,
  });
  const touch = taken.touches.find(({ seat }) => seat === id);
  return (
    <div class="study-taker" data-hasty={hasty || undefined}>
      {seatsOf(room, [id]).map((seat) => <Portrait key={id} seat={seat} caption={caption} />)}
      {touch && (
        <Sign look={hasty ? "ink" : "gold"}>
          {inSeconds(touch.time)} <HeadStart millis={touch.head_start} />
        </Sign>
      )}
    </div>
  );
}

function Takers({ room, taken, everyone }: VerdictProps & { everyone: boolean }) {
  const listed = taken.touches
    .filter(({ seat }) => taken.takers.includes(seat) || pointsOf(taken, seat) > 0)
    .filter(({ seat }) => !room.classroom || !tookWrongly(taken, seat))
    .sort((a, b) => (a.time - a.head_start) - (b.time - b.head_start))
    .slice(0, Math.min(MOST_LISTED, mostPlaced(room, room.seats.length)));
  return (
    <>
      <Notice text={everyone ? onceClosed(room, taken) : t("invisible.tv.heats")} look="green" />
      <ol class="study-times" aria-label={t("invisible.times")}>
        {listed.flatMap(({ seat: id, time }) =>
          seatsOf(room, [id]).map((seat) => {
            const hasty = tookWrongly(taken, id);
            return (
              <li key={id} data-hasty={hasty || undefined}>
                <Plate name={seat.name}>
                  <Avatar seat={seat} />
                </Plate>
                <b>{inSeconds(time)}</b>
                {(everyone || hasty) && <i>{hasty ? "−1" : `+${pointsOf(taken, id)}`}</i>}
              </li>
            );
          })
        )}
      </ol>
    </>
  );
}
