/** Everyone else's side of a turn: the live picture, the guess box and the votes. */

import { useState } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Imagine } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { seatsOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { Attempts } from "./Attempts.tsx";
import { Called, proposalsOf } from "./Called.tsx";
import { GuessBox } from "./GuessBox.tsx";
import { LivePicture, spoken } from "./LivePicture.tsx";

type Props = TableProps<Imagine.View> & { scene: Imagine.Acting };

export function Guessing(props: Props) {
  const { session, room, view, scene } = props;
  const here = room.you.seats.filter((seat) => view.guessers.includes(seat));
  const [chosen, choose] = useState<number>();
  const seat = here.find((seat) => seat === chosen) ?? here[0];
  return (
    <div class="audience">
      <div class="board-space">
        <LivePicture session={session} round={view.round} scene={scene}>
          {!scene.open && <p class="board-note">{t("imagine.first_card")}</p>}
          {seat === undefined && <Called scene={scene} />}
        </LivePicture>
        <p class="unseen" aria-live="polite">{spoken(scene)}</p>
      </div>
      <Attempts room={room} attempts={scene.attempts} />
      {seat !== undefined && (
        <GuessBox session={session} room={room} round={view.round} seat={seat}>
          {here.length > 1 && (
            <select
              aria-label={t("guessing_as")}
              value={seat}
              onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
            >
              {seatsOf(room, here).map(({ id, name }) => (
                <option key={id} value={id}>{name}</option>
              ))}
            </select>
          )}
        </GuessBox>
      )}
      {seat !== undefined && <Votes {...props} seat={seat} />}
      {seat === undefined && room.you.seats.length > 0 && (
        <p class="hint">{t("imagine.watching")}</p>
      )}
    </div>
  );
}

function Votes({ session, room, view: { round, giver }, scene, seat }: Props & { seat: number }) {
  return (
    <div class="votes">
      {proposalsOf(scene).map(([proposal, icon, voters]) => {
        if (proposal === "foul" && room.seats.some(({ id, bot }) => bot && id === giver)) {
          return null;
        }
        const agree = !voters.includes(seat);
        const label = t(`imagine.${proposal}`);
        const count = voters.length;
        return (
          <button
            key={proposal}
            type="button"
            class="button"
            title={t(`imagine.${proposal}.hint`)}
            aria-pressed={!agree}
            data-called={count > 0 || undefined}
            onClick={() =>
              reported(session.move(seat, { type: "imagine.vote", round, proposal, agree }))}
          >
            <Icon of={icon} />
            {count ? t("imagine.votes", { label, count, needed: scene.votes_needed }) : label}
          </button>
        );
      })}
    </div>
  );
}
