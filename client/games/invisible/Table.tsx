/** The ring of tokens, with the card in its middle. */

import { useEffect, useRef } from "preact/hooks";
import { play } from "../../browser/sound.ts";
import type { Invisible } from "../../protocol.gen.ts";
import type { TableProps } from "../contract.ts";
import { pointsOf } from "./Everyone.tsx";
import { Middle } from "./Middle.tsx";
import { isOut, useRace } from "./use_race.ts";
import { Sides } from "./Sides.tsx";
import type { Token } from "./things.ts";
import { Times } from "./Times.tsx";
import { KEYS, Tokens } from "./Tokens.tsx";

export function Table(props: TableProps<Invisible.View>) {
  const { session, room, view } = props;
  const { middle } = view;
  const race = useRace(session, view);
  const seat = room.you.seats[0];
  const own = seat === undefined ? undefined : race.touches.get(seat);
  const onTouch = (token: Token, at: number) => seat !== undefined && race.touch(seat, token, at);
  useVerdictSound(props);

  // The letter keys work while the focus is on the table, and the table takes it when it can.
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest("dialog, .ring")) table.current?.focus();
  }, [view.round, room.table?.paused]);

  function onKey(event: KeyboardEvent) {
    const token = event.key.length === 1 && view.tokens[KEYS.indexOf(event.key.toLowerCase())];
    const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
    if (token && plain) onTouch(token, event.timeStamp);
  }

  const sides = room.you.seats.length;
  if (sides > 1) {
    // The card turns about, so that it is not always upside down for the same player.
    return (
      <div
        class="ring"
        style={{ "--facing": view.round % 2 ? "0deg" : "180deg" }}
        data-phase={middle.type}
        data-sides={sides}
        data-everyone={sides === room.seats.length || undefined}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Middle {...props} />
        <Sides {...props} race={race} />
      </div>
    );
  }
  return (
    <div
      ref={table}
      class="ring"
      tabIndex={-1}
      data-phase={middle.type}
      data-out={(seat !== undefined && isOut(view, race, seat)) || undefined}
      onKeyDown={onKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Middle {...props} />
      {middle.type === "taken" && <Times room={room} taken={middle} />}
      <Tokens
        tokens={view.tokens}
        own={own}
        answer={middle.type === "taken" ? middle.answer : undefined}
        onTouch={onTouch}
      />
    </div>
  );
}

function useVerdictSound({ room, view: { round, middle } }: TableProps<Invisible.View>) {
  useEffect(() => {
    if (middle.type === "put_back") play("again");
    if (middle.type !== "taken") return;
    const yours = middle.touches.some(({ seat, token }) =>
      room.you.seats.includes(seat) && token === middle.answer &&
      (middle.takers.includes(seat) || pointsOf(middle, seat) > 0)
    );
    play(yours ? "won" : "lost");
  }, [round, middle.type]);
}
