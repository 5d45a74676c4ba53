/** The awards on a phone, with one's own first. */

import { t } from "../browser/text.ts";
import type { Award, RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { namesOf, seatsOf } from "../ui/seats.ts";
import { awardFigure, awardTitle } from "./words.ts";

export function Awards({ room, awards }: { room: RoomView; awards: readonly Award[] }) {
  if (awards.length === 0) return null;
  const yours = (award: Award) => award.seats.some((seat) => room.you.seats.includes(seat));
  return (
    <section class="awards">
      <h2>{t("awards")}</h2>
      <ul aria-label={t("awards")}>
        {[...awards.filter(yours), ...awards.filter((award) => !yours(award))].map((award) => {
          const names = namesOf(room, award.seats);
          return (
            <li key={`${award.name} ${award.seats}`} class={yours(award) ? "yours" : undefined}>
              <span>
                {seatsOf(room, award.seats).map((seat) => <Avatar key={seat.id} seat={seat} />)}
              </span>
              <p>
                <b>{awardTitle(award)}</b>{" "}
                <span>{award.shared ? t("award.shared", { names }) : names}</span>{" "}
                <small>{awardFigure(award)}</small>
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
