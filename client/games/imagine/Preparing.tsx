/** Before the clue: a number is called, and the giver reads their secret or makes one up. */

import { Megaphone } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { refusalText, t } from "../../browser/text.ts";
import { Meaning } from "../../pictures/Meaning.tsx";
import type { Imagine } from "../../protocol.gen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { useFocus } from "../../ui/focus.ts";
import { namesOf, seatsOf } from "../../ui/seats.ts";
import { reported } from "../../ui/Toast.tsx";
import type { TableProps } from "../contract.ts";
import { useTurnText } from "./drafts.ts";
import { isShared, PassTo, Secret } from "./Secret.tsx";
import { CardFace } from "../../pictures/Board.tsx";
import { CARDS } from "../../pictures/box.ts";
import { placeInCircle } from "../../pictures/studio/Tray.tsx";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

type Props<Phase> = TableProps<Imagine.View> & { scene: Phase };

/** The middle of the table, with the cards lying round it. */
export function Circle({ children }: { children?: ComponentChildren }) {
  return (
    <div class="circle">
      <div class="resting">
        {CARDS.map(({ id }, n) => (
          <div key={id} class="tray-card" style={placeInCircle(n)}>
            <CardFace card={id} />
          </div>
        ))}
      </div>
      <div class="centre">{children}</div>
    </div>
  );
}

function Awaiting(props: Props<unknown> & { seat: number; doing: "calls" | "reads" | "invents" }) {
  const { room, seat, doing } = props;
  return (
    <div class="awaiting">
      {seatsOf(room, [seat]).map((seat) => <Avatar key={seat.id} seat={seat} />)}
      <p role="status">{t(`imagine.${doing}`, { name: namesOf(room, [seat]) })}</p>
    </div>
  );
}

export function Calling(props: Props<Imagine.Calling>) {
  const { session, room, view: { round, giver }, scene: { caller } } = props;
  const heading = useId();
  const numbers = useFocus<HTMLDivElement>();
  if (!room.you.seats.includes(caller)) return <Awaiting {...props} seat={caller} doing="calls" />;
  const names = { name: namesOf(room, [giver]), caller: namesOf(room, [caller]) };
  return (
    <>
      <h2 id={heading}>
        {t(isShared(room) ? "imagine.call.shared" : "imagine.call", names)}
      </h2>
      <div ref={numbers} class="numbers" role="group" aria-labelledby={heading} tabIndex={-1}>
        {NUMBERS.map((number) => (
          <Button
            key={number}
            look="main"
            onClick={() => reported(session.move(caller, { type: "imagine.call", round, number }))}
          >
            {number}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Choosing(props: Props<Imagine.Choosing>) {
  const { session, room, view: { round, giver }, scene: { card } } = props;
  const announce = useFocus<HTMLDivElement>();
  if (!card) return <Awaiting {...props} seat={giver} doing="reads" />;
  const choose = (number: number) =>
    reported(session.move(giver, { type: "imagine.choose", round, number }));
  const choices = card.may_choose.length;
  const faceDown = { ...card, lines: card.lines.map(() => ({ clue: "", answer: "· · ·" })) };
  return (
    <div class="choosing">
      <PassTo room={room} seat={giver} />
      <Secret room={room} hidden={<EnigmaCard card={faceDown} choose={choose} faceDown />}>
        <EnigmaCard card={card} choose={choose} />
      </Secret>
      <p class="hint">{choices > 0 && t(choices > 2 ? "imagine.may_pick" : "imagine.may_swap")}</p>
      <div ref={announce} class="row" tabIndex={-1}>
        <Button
          look="main"
          icon={Megaphone}
          onClick={() => reported(session.move(giver, { type: "imagine.announce", round }))}
        >
          {t("imagine.announce")}
        </Button>
      </div>
    </div>
  );
}

type CardProps = { card: Imagine.EnigmaCard; choose(number: number): void; faceDown?: boolean };

function EnigmaCard({ card, choose, faceDown }: CardProps) {
  return (
    <ol class="enigma-card">
      {card.lines.map(({ clue, answer, meaning }, index) => {
        const number = index + 1;
        const chosen = number === card.number;
        const label = chosen && !faceDown ? t("imagine.your_enigma") : undefined;
        const line = (
          <>
            <b>{number}</b>
            <bdi role={label ? "note" : undefined} aria-label={label}>{answer}</bdi>
            <small>{clue}</small>
            {(chosen || card.may_choose.includes(number)) && <Meaning of={meaning} />}
          </>
        );
        return (
          <li key={number} aria-current={chosen}>
            {card.may_choose.includes(number)
              ? <button type="button" onClick={() => choose(number)}>{line}</button>
              : <div>{line}</div>}
          </li>
        );
      })}
    </ol>
  );
}

export function Inventing(props: Props<Imagine.Inventing>) {
  const { session, room, view: { round, giver } } = props;
  const id = useId();
  const [refusal, setRefusal] = useState<string | null>(null);
  const typed = { answer: useTurnText(session, "answer"), clue: useTurnText(session, "clue") };
  if (!room.you.seats.includes(giver)) return <Awaiting {...props} seat={giver} doing="invents" />;

  async function invent(event: Event) {
    event.preventDefault();
    const { answer: [answer], clue: [clue] } = typed;
    setRefusal(await session.move(giver, { type: "imagine.invent", round, answer, clue }));
  }

  return (
    <form class="panel inventing" onSubmit={invent}>
      <PassTo room={room} seat={giver} />
      {(["answer", "clue"] as const).map((name) => (
        <div key={name} class="field">
          <label for={id + name}>{t(`imagine.own_${name}`)}</label>
          <input
            id={id + name}
            name={name}
            class={name === "answer" && isShared(room) ? "masked" : undefined}
            type="text"
            dir="auto"
            maxLength={500}
            autocomplete="off"
            value={typed[name][0]}
            onInput={({ currentTarget }) => typed[name][1](currentTarget.value)}
          />
        </div>
      ))}
      <p class="problem" role="alert">{refusal && refusalText(refusal)}</p>
      <Button look="main" icon={Megaphone}>{t("imagine.announce")}</Button>
    </form>
  );
}
