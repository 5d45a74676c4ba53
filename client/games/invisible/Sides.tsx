/** For players round one device: a set of tokens at each one's edge. */

import { t } from "../../browser/text.ts";
import type { Invisible } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { HeadStart } from "../../ui/HeadStart.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { Emblem } from "../../ui/Side.tsx";
import type { TableProps } from "../contract.ts";
import { Points, pointsOf } from "./Everyone.tsx";
import { isOut, type Race } from "./use_race.ts";
import { Holdings } from "./Tallies.tsx";
import { inSeconds, tookWrongly } from "./things.ts";
import { Tokens } from "./Tokens.tsx";

const FACING = ["0deg", "180deg", "90deg", "270deg"];

export function Sides({ room, view, race }: TableProps<Invisible.View> & { race: Race }) {
  const taken = view.middle.type === "taken" ? view.middle : null;
  const everyone = view.variant === "everyone";
  return (
    <>
      {seatsOf(room, room.you.seats).map((seat, place) => {
        const { id, name } = seat;
        const touch = taken?.touches.find((touch) => touch.seat === id);
        const points = taken ? pointsOf(taken, id) : 0;
        const took = (points > 0 || taken?.takers.includes(id)) &&
          (tookWrongly(taken!, id) ? "wrongly" : "rightly");
        // A neighbour could copy a token that was marked while the card is open.
        const sealed = everyone && isOut(view, race, id);
        const standing = room.table?.scores.standings.find(({ seats }) => seats.includes(id));
        return (
          <section
            key={id}
            class="side"
            style={{ "--facing": FACING[place] }}
            aria-label={name}
            data-out={isOut(view, race, id) || undefined}
            data-took={took || undefined}
          >
            <p>
              <Avatar seat={seat} />
              <bdi title={name}>{name}</bdi>
              {standing && standing.team !== null && <Emblem team={standing.team} />}
              {standing ? <b>{standing.score}</b> : <small>{t("invisible.next_game")}</small>}
              {standing && <Holdings view={view} seats={[id]} />}
              <HeadStart millis={seat.head_start} />
              {touch && <small>{inSeconds(touch.time)}</small>}
              {sealed && <small>{t("invisible.locked_in")}</small>}
              {points > 0 && <Points points={points} />}
              {took && !everyone && (
                <small class="verdict">
                  {t(took === "rightly" ? "invisible.you_took" : "invisible.too_hasty")}
                </small>
              )}
            </p>
            <Tokens
              tokens={view.tokens}
              own={sealed ? undefined : race.touches.get(id)}
              answer={taken?.answer}
              onTouch={(token, at) => race.touch(id, token, at)}
            />
          </section>
        );
      })}
    </>
  );
}
