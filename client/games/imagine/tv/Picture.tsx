/** A picture in the spotlight and what stands round it, however Imagine is played. */

import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { Announced } from "../../../browser/Announced.tsx";
import { t } from "../../../browser/text.ts";
import type { Imagine, RoomView } from "../../../protocol.gen.ts";
import { isTroupe } from "../../../tv/Cast.tsx";
import { Burst, Fitted, Frame, Portrait, Sign } from "../../../tv/props.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { namesOf, seatsOf } from "../../../ui/seats.ts";

/** The room for words on a sign in a wing, in rem. */
export const SIGN = 11.4;
const ONE_LINE = 22;

type SpotlitProps = {
  room: RoomView;
  maker: number;
  /** Once it is told, the picture steps back to make room for it. */
  answer?: string | null;
  meaning?: string;
  solved?: boolean;
  children: ComponentChildren;
};

export function Spotlit({ room, maker, answer, meaning, solved, children }: SpotlitProps) {
  const label = t("imagine.at_once.picture_by", { name: namesOf(room, [maker]) });
  const long = (answer?.length ?? 0) > ONE_LINE;
  const size = (long ? 1.6 : 3.2) * (meaning ? 0.75 : 1);
  return (
    <div class="spotlit" data-told={answer ? "" : undefined}>
      <figure aria-label={label}>
        <Frame>{children}</Frame>
      </figure>
      {answer && (
        <div class="answer" role="alert">
          <Sign look={solved ? "gold" : undefined}>
            <Announced>
              <Fitted text={answer} width={25} size={size} lines={long ? 2 : 1} />
            </Announced>
            {meaning && <Fitted text={meaning} width={25} size={1.4} lines={1} />}
          </Sign>
        </div>
      )}
      {solved && <Burst />}
    </div>
  );
}

export function Credit(props: { room: RoomView; seat: number; caption: string }) {
  const [seat] = seatsOf(props.room, [props.seat]);
  return seat ? <Portrait seat={seat} caption={props.caption} /> : null;
}

export function Clue({ clue }: { clue: string }) {
  return (
    <Sign key={clue} label={t("imagine.at_once.clue")}>
      <Fitted text={clue} width={SIGN} size={2.4} />
    </Sign>
  );
}

/** Stands where the clock would. */
export function Rosette({ icon, look }: { icon: IconNode; look?: "gold" | "green" | "red" }) {
  return (
    <span class="rosette" data-look={look}>
      <Icon of={icon} />
    </span>
  );
}

type Attempts = readonly Imagine.Attempt[];

export function lastGuess(attempts: Attempts, seat: number): Imagine.Attempt | undefined {
  return attempts.filter((attempt) => attempt.seat === seat).pop();
}

/**
 * The latest guesses that are in nobody's mouth at the front of the stage, with their faces. In a
 * classroom that is all of them, and they have none.
 */
export function Heckles(props: { room: RoomView; attempts: Attempts; most: number }) {
  const { room, attempts, most } = props;
  const named = !room.classroom;
  const spoken = named && isTroupe(room)
    ? attempts.map(({ seat }) => lastGuess(attempts, seat))
    : [];
  const rest = attempts.filter((attempt) => !spoken.includes(attempt));
  const distinct = new Map(
    rest.map((attempt) => [`${named && attempt.seat} ${attempt.text}`, attempt]),
  );
  if (distinct.size === 0) return null;
  return (
    <ul class="heckles" aria-label={t("imagine.guesses")}>
      {[...distinct].reverse().slice(0, most).map(([key, { seat, text }]) => (
        <li key={key}>
          {named && seatsOf(room, [seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}
          {named && <span class="unseen">{namesOf(room, [seat])}</span>}{" "}
          <bdi title={text}>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}
