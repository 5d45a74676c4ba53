/** The awards, in the right wing. When they are too many for it, they take turns. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { awardFigure, awardTitle } from "../ending/words.ts";
import type { Award, RoomView } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { seatsOf } from "../ui/seats.ts";

const TURN_MS = 8000;
/** In lines of text. A shared award takes one for each name, and one to say that it is shared. */
const WING = { whole: 19, aboveTheCast: 15 };
const lines = ({ seats, shared }: Award) => 3.7 + seats.length + Number(shared);

function inPages(awards: readonly Award[], wing: number): Award[][] {
  const pages: Award[][] = [];
  let used = wing;
  for (const award of awards) {
    used += lines(award);
    if (used > wing) {
      pages.push([]);
      used = lines(award);
    }
    pages[pages.length - 1]!.push(award);
  }
  return pages;
}

type Props = { room: RoomView; awards: readonly Award[]; aboveTheCast: boolean };

export function Awards({ room, awards, aboveTheCast }: Props) {
  const pages = inPages(awards, aboveTheCast ? WING.aboveTheCast : WING.whole);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const page = pages[turn % pages.length];
  if (!page) return null;
  return (
    <section class="tv-awards">
      <h2>{t("awards")}</h2>
      <ul aria-label={t("awards")}>
        {awards.map((award) => (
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
