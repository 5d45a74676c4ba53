/** The awards, in the right wing. When they are too many for it, they take turns. */

import { t } from "../browser/text.ts";
import { awardFigure, awardTitle } from "../ending/words.ts";
import type { Award, RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { seatsOf } from "../ui/seats.ts";
import { inPages } from "./award_pages.ts";
import { useTurn } from "./use_turn.ts";

/** In lines of text. */
const WING = { whole: 19, aboveTheCast: 15 };

type Props = { room: RoomView; awards: readonly Award[]; aboveTheCast: boolean };

export function Awards({ room, awards, aboveTheCast }: Props) {
  // The others are for whoever was best at nothing, and give their figures.
  const given = awards.filter(({ best }) => best || !room.classroom);
  const pages = inPages(given, aboveTheCast ? WING.aboveTheCast : WING.whole);
  const page = pages[useTurn() % pages.length];
  if (!page) return null;
  return (
    <section class="tv-awards">
      <h2>{t("awards")}</h2>
      <ul aria-label={t("awards")}>
        {pages.flat().map((award) => (
          <li
            key={`${award.name} ${award.seats}`}
            class={page.includes(award) ? "tv-sign" : "unseen"}
            style={{ animationDelay: `${page.indexOf(award) * 0.5}s` }}
          >
            <b>{awardTitle(award)}</b> {award.shared && <small>{t("award.tie")}</small>}{" "}
            {seatsOf(room, award.seats).map((seat) => (
              <p key={seat.id}>
                <Avatar seat={seat} />
                <bdi title={seat.name}>{seat.name}</bdi>
                {" "}
              </p>
            ))}
            <small>{awardFigure(award)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
