/** Pictures side by side: each circle's while they guess, and the best liked afterwards. */

import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useMusic } from "../../../../browser/sound.ts";
import { t } from "../../../../browser/text.ts";
import type { ImagineAtOnce } from "../../../../protocol.gen.ts";
import { Face, marks } from "../../../../tv/Cast.tsx";
import { discreet } from "../../../../tv/discretion.ts";
import { Clock, Fitted } from "../../../../tv/props.tsx";
import { namesOf, seatsOf } from "../../../../ui/seats.ts";
import { LivePicture } from "../../LivePicture.tsx";
import { Rosette } from "../../tv/Picture.tsx";
import { useCue } from "../cues.ts";
import { Still } from "../Finished.tsx";
import { Likes } from "../Like.tsx";
import type { Props } from "../Table.tsx";
import { cueInCircle } from "./Showing.tsx";

export const IN_A_ROW = 4;
/** As many as the largest room has circles. */
const MOST_HUNG = 2 * IN_A_ROW;

/** In rem: the wall, what a mount adds to its picture, and the strip of faces beside it. */
const [WIDTH, HEIGHT, MOUNT, CAPTION, STRIP] = [56, 27.6, 1.3, 2.6, 2.6];

/** The side of the largest pictures of which so many fit. */
function sideOf(count: number, beside: number): number {
  const rows = count > IN_A_ROW ? 2 : 1;
  return Math.min(WIDTH / Math.ceil(count / rows) - beside, HEIGHT / rows - CAPTION) - MOUNT;
}

type HangingProps = { round: string; title: string; count: number; side: number };

function Hanging(props: HangingProps & { children: ComponentChildren }) {
  const { round, title, count, side, children } = props;
  const columns = count > IN_A_ROW ? Math.ceil(count / 2) : count;
  return (
    <>
      <h2 class="wall-title">
        <small>{round}</small> {title}
      </h2>
      <ul class="wall" style={{ "--side": `${side}rem`, "--columns": columns }}>{children}</ul>
    </>
  );
}

/** Circles go at their own pace and borrow from each other, so it shows no guess or answer. */
export function Wall(props: Props & { scene: ImagineAtOnce.Showing; round: string }) {
  const { circles, wall, through } = props.scene;
  const side = sideOf(circles, STRIP);
  useMusic("building");
  useCue("won", through);
  return (
    <Hanging round={props.round} title={t("imagine.at_once.wall")} count={circles} side={side}>
      {Array.from({ length: circles }, (_, circle) => {
        const show = wall.find((each) => each.circle === circle);
        if (show) {
          return <Hung key={`${circle} ${show.number}`} {...props} show={show} side={side} />;
        }
        return (
          <li key={circle} class="through">
            <Rosette icon={Check} look="green" />
            <b>{t("imagine.at_once.through")}</b>
          </li>
        );
      })}
    </Hanging>
  );
}

function Hung({ session, room, show, side }: Props & { show: ImagineAtOnce.OnShow; side: number }) {
  const { number, pictures: count, closed, since, until } = show;
  const name = namesOf(room, [show.maker]);
  const numbered = t("imagine.at_once.numbered", { number, count, name });
  return (
    <li class="live" data-solved={(closed && show.solvers.length > 0) || undefined}>
      <figure aria-label={t("imagine.at_once.picture_by", { name })}>
        <LivePicture session={session} round={show.round} scene={show} />
      </figure>
      <ul aria-label={t("imagine.at_once.circle")} style={{ "--faces": show.guessers.length }}>
        {seatsOf(room, show.guessers).map((seat) => {
          const cue = { mood: discreet(room, cueInCircle(show, seat.id))?.mood };
          return (
            <li key={seat.id} class="tv-actor" {...marks(seat, cue)}>
              <Face seat={seat} cue={cue} />
              <span class="unseen">{seat.name}</span>
            </li>
          );
        })}
      </ul>
      <Caption words={show.clue} credit={numbered} side={side} />
      {!closed && <Clock session={session} until={until} millis={until - since} />}
    </li>
  );
}

/** Words too long for one line take the credit's line too. */
function Caption({ words, credit, side }: { words: string; credit: string; side: number }) {
  const long = words.length > side * 1.8;
  return (
    <p class="caption">
      {words.length > side * 3.2
        ? <bdi title={words}>{words}</bdi>
        : <Fitted text={words} width={side} size={long ? 1 : 1.4} lines={1} />}{" "}
      <small class={long && words.length <= side * 3.2 ? "unseen" : undefined}>
        <bdi title={credit}>{credit}</bdi>
      </small>
    </p>
  );
}

export function Recap(props: Props & { scene: ImagineAtOnce.Recap; round: string }) {
  const { session, room, round, scene: { finished, until } } = props;
  // Chosen once, or each new like would shuffle the wall.
  const [makers] = useState(() =>
    [...finished]
      .sort((a, b) => b.likes.length - a.likes.length || b.solvers.length - a.solvers.length)
      .slice(0, MOST_HUNG).map(({ maker }) => maker)
  );
  // In a classroom the order tells nothing.
  const order = room.classroom ? [...makers].sort((a, b) => a - b) : makers;
  const hung = order.flatMap((maker) => finished.filter((each) => each.maker === maker));
  const all = finished.length <= MOST_HUNG;
  const title = t(all ? "imagine.at_once.recap" : "imagine.at_once.favourites");
  const side = Math.min(18, sideOf(hung.length, 0.4));
  useCue("like", finished.reduce((total, { likes }) => total + likes.length, 0));
  return (
    <div class="recap">
      <Hanging round={round} title={title} count={hung.length} side={side}>
        {hung.map((each, n) => (
          <li key={each.maker} style={{ animationDelay: `${n * 0.08}s` }}>
            <Still finished={each} />
            <Caption
              words={each.answer ?? each.clue}
              credit={t("imagine.by", { name: namesOf(room, [each.maker]) })}
              side={side}
            />
            <Likes likes={each.likes} />
          </li>
        ))}
      </Hanging>
      <Clock session={session} until={until} />
    </div>
  );
}
