/** The card in the spotlight, between the cabinet of tokens and the news of the race. */

import { useEffect } from "preact/hooks";
import { play, useMusic } from "../../../browser/sound.ts";
import { t } from "../../../browser/text.ts";
import type { Invisible, RoomView, SeatView, Standing } from "../../../protocol.gen.ts";
import { Cast, type Cue } from "../../../tv/Cast.tsx";
import { Banner, Burst, Wings } from "../../../tv/props.tsx";
import { Art } from "../../../ui/Art.tsx";
import { HeadStart } from "../../../ui/HeadStart.tsx";
import { seatsOf } from "../../../ui/seats.ts";
import type { TableProps } from "../../contract.ts";
import { AnswerMark, Card, describe } from "../Card.tsx";
import { pointsOf } from "../Everyone.tsx";
import { Holdings } from "../Tallies.tsx";
import { inSeconds, tokenName } from "../things.ts";
import { useStack } from "../use_stack.ts";
import { Cabinet } from "./Cabinet.tsx";
import { isWon, News } from "./News.tsx";
import { Study } from "./Study.tsx";

type View = Invisible.View;

export function Stage(props: TableProps<View>) {
  const { room, view } = props;
  const { round, middle } = view;
  // It leaves with the wait, and so never lies over a card.
  const banner = (middle.type === "face_down" || middle.type === "to_draw") && heralded(view);
  useSounds(view);

  const heldBy = ({ seats, team }: Standing) => (
    <>
      {team === null && <HeadStart millis={seatsOf(room, seats)[0]?.head_start ?? 0} />}
      <Holdings view={view} seats={seats} />
    </>
  );
  return (
    <div class="study" data-phase={middle.type} data-variant={view.variant}>
      <Study />
      <Wings left={<Cabinet view={view} />} right={<News {...props} />}>
        <Stack room={room} view={view} />
        {middle.type === "taken" && isWon(middle) && <Burst key={round} />}
      </Wings>
      {banner && <Banner key={round}>{banner}</Banner>}
      <Cast room={room} cueOf={(seat) => cueOf(room, view, seat)} heldBy={heldBy} />
    </div>
  );
}

function Stack({ room, view }: { room: RoomView; view: View }) {
  const { middle } = view;
  const { top, back, face, lastFace } = useStack(room, view);
  return (
    <div class="study-stack">
      {(view.pile > 0 || !face) && (
        <div ref={back} class="study-back">
          <Art class="card" name="invisible-back" />
        </div>
      )}
      {lastFace && (
        <div key={view.round} ref={top} class="study-face">
          <Card face={lastFace} label={face ? describe(face) : undefined} />
          {middle.type === "taken" && (
            <>
              <i />
              <AnswerMark face={middle.face} answer={middle.answer} />
            </>
          )}
        </div>
      )}
    </div>
  );
}

function heralded({ round, play_off, pile, variant }: View): string | null {
  if (play_off) return t("invisible.tv.play_off");
  if (round === 1) return t("invisible.tv.begin");
  return pile === 1 && variant !== "burning" ? t("invisible.cards_left", { count: 1 }) : null;
}

function useSounds({ round, middle }: View): void {
  useMusic("building");
  // The card turns in silence, since a sound would be a start for whoever sits nearest.
  useEffect(() => {
    if (middle.type === "put_back") play("again");
    if (middle.type === "taken") play(isWon(middle) ? "won" : "wrong");
  }, [round, middle.type]);
  const missed = middle.type === "face_up" ? middle.out.length : 0;
  useEffect(() => {
    if (missed > 0) play("wrong");
  }, [missed]);
}

function cueOf(room: RoomView, { middle, racers }: View, { id }: SeatView): Cue | undefined {
  if (!racers.includes(id)) return { mood: "out" };
  switch (middle.type) {
    case "to_draw":
      return middle.drawer === id ? { mood: "busy" } : undefined;
    case "face_up":
      // The one who stood still would be seen to have missed.
      return middle.out.includes(id) && !room.classroom
        ? { mood: "out", says: t("invisible.tv.missed") }
        : { mood: "busy" };
    case "put_back":
      return middle.level.includes(id) ? { mood: "right" } : undefined;
    case "taken":
      return judged(middle, id);
  }
}

function judged(taken: Invisible.Taken, seat: number): Cue | undefined {
  const touch = taken.touches.find((touch) => touch.seat === seat);
  if (!touch) return;
  if (touch.token !== taken.answer) {
    return { mood: "wrong", says: `${tokenName(touch.token as Invisible.Taken["answer"])}?` };
  }
  const points = pointsOf(taken, seat);
  return {
    mood: taken.takers.includes(seat) ? "first" : points > 0 ? "right" : undefined,
    says: points > 0 ? `+${points}` : inSeconds(touch.time),
  };
}
