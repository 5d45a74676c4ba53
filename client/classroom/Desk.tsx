/** One picture on the teacher's console, with its answer and all that has been typed about it. */

import { Check, EyeOff } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Request } from "../net/session.ts";
import { Board } from "../pictures/Board.tsx";
import { idsOf, readPicture } from "../pictures/picture.ts";
import type { Desk as Seen, RoomView, Said } from "../protocol.gen.ts";
import { IconButton } from "../ui/Icon.tsx";
import { namesOf } from "../ui/seats.ts";

type Props = { room: RoomView; desk: Seen; mayAccept: boolean; send(request: Request): void };

const REST_MS = 3000;

export function Desk(props: Props) {
  const { room, desk, send } = props;
  const { maker, work, guessers, solvers } = desk;
  const name = namesOf(room, [maker]);
  // Every view brings all the pictures anew, and most of them are as they were.
  const board = useMemo(() => {
    const picture = readPicture(desk.picture);
    return <Board picture={picture} held={idsOf(picture)} />;
  }, [JSON.stringify(desk.picture)]);
  const guessed = guessers.length > 0 || desk.said.length > 0;
  return (
    <li
      class={["desk", guessed && "guessed", desk.withheld && "withheld"].filter(Boolean).join(" ")}
    >
      <div class="desk-picture">
        {board}
        {desk.withheld
          ? <span class="desk-tag">{t("console.hidden")}</span>
          : desk.answer && (
            <IconButton
              icon={EyeOff}
              label={t("console.hide_picture", { name })}
              // The next picture slides under the pointer, where a double click would hide it too.
              onClick={({ detail }) =>
                detail < 2 &&
                send({ type: "hide_picture", game_number: room.game_number, maker, work })}
            />
          )}
      </div>
      <div class="desk-words">
        <b dir="auto">{desk.answer || t("console.doing.choosing")}</b>
        {desk.meaning && <small dir="auto">{desk.meaning}</small>}
        <small>{t("console.by", { name })}</small>
        {props.mayAccept && solvers.length > 0 && (
          <small class="desk-solvers">
            {t("console.got_it", { names: namesOf(room, solvers) })}
          </small>
        )}
      </div>
      {guessed && <Guesses {...props} label={t("console.guesses", { name })} />}
    </li>
  );
}

/** Follows the latest, except while a finger or pointer is about to choose one. */
function Guesses({ label, ...props }: Props & { label: string }) {
  const list = useRef<HTMLUListElement>(null);
  const restsUntil = useRef(0);
  const rest = () => restsUntil.current = performance.now() + REST_MS;
  const { said } = props.desk;
  useLayoutEffect(() => {
    if (performance.now() > restsUntil.current) {
      list.current!.scrollTop = list.current!.scrollHeight;
    }
  }, [said.length, said.at(-1)?.text]);
  return (
    <ul
      ref={list}
      class="desk-said"
      aria-label={label}
      tabIndex={0}
      onPointerDown={rest}
      onPointerMove={rest}
    >
      {said.map((each, index) => <Guess key={index} {...props} said={each} />)}
    </ul>
  );
}

function Guess({ room, desk, mayAccept, send, said }: Props & { said: Said }) {
  const { seat, text } = said;
  const open = mayAccept && desk.stage === "guessing" && !desk.solvers.includes(seat);
  const { game_number } = room;
  return (
    <li class={said.withheld ? "withheld" : said.close ? "close" : undefined}>
      <p>
        <span dir="auto">{text}</span>{" "}
        <small>
          <bdi>{namesOf(room, [seat])}</bdi>
          {(said.withheld || said.close) &&
            ` · ${t(said.withheld ? "console.hidden" : `console.${said.slip ?? "close"}`)}`}
        </small>
      </p>
      {open && (
        <IconButton
          icon={Check}
          label={t("console.accept", { text })}
          onClick={() => send({ type: "accept_guess", game_number, round: desk.round, seat, text })}
        />
      )}
      {said.withheld ? <span class="icon-button" /> : (
        <IconButton
          icon={EyeOff}
          label={t("console.hide_words", { text })}
          onClick={() => send({ type: "hide_words", text })}
        />
      )}
    </li>
  );
}
