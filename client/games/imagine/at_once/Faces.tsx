/** The players round a picture: who has it, who has passed, and what each has won. */

import { Check, Minus } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../../../browser/text.ts";
import type { ImagineAtOnce, RoomView, SeatView } from "../../../protocol.gen.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { seatsOf } from "../../../ui/seats.ts";

type State = "choosing" | "building" | "done" | "guessing" | "solved" | "passed" | "maker";

type FaceProps = {
  seat: SeatView;
  state: State;
  badge?: ComponentChildren;
};

export function Face({ seat, state, badge }: FaceProps) {
  return (
    <li class={seat.present ? "face" : "face away"} data-state={state} title={seat.name}>
      <span class="head">
        <Avatar seat={seat} />
        {badge && <b key={state} class="badge">{badge}</b>}
      </span>{" "}
      <bdi class="name" title={seat.name}>{seat.name}</bdi>{" "}
      <span class="unseen">{t(`imagine.at_once.is.${state}`)}</span>
    </li>
  );
}

type Props = { room: RoomView; show: ImagineAtOnce.OnShow };

export function Faces({ room, show }: Props) {
  const { maker, guessers, solvers, passed, points } = show;
  const stateOf = (seat: number): State => {
    if (seat === maker) return "maker";
    return solvers.includes(seat) ? "solved" : passed.includes(seat) ? "passed" : "guessing";
  };
  const seats = seatsOf(room, points[maker] ? [...guessers, maker] : guessers);
  return (
    <ul class="faces" aria-label={t("imagine.at_once.circle")}>
      {seats.map((seat) => {
        const state = stateOf(seat.id);
        const icon = state === "solved" ? Check : state === "passed" && Minus;
        return (
          <Face
            key={seat.id}
            seat={seat}
            state={state}
            badge={points[seat.id] ? `+${points[seat.id]}` : icon && <Icon of={icon} />}
          />
        );
      })}
    </ul>
  );
}

/** How a picture is doing, or how it did. */
export function tally({ solvers, guessers, closed }: ImagineAtOnce.OnShow): string {
  if (closed && solvers.length === 0) return t("imagine.at_once.nobody");
  // Somebody who had it may have left since.
  const all = new Set([...guessers, ...solvers]).size;
  return t("imagine.at_once.have_it", { count: solvers.length, all });
}
