/** Bigger's screens. */

import { t } from "../../browser/text.ts";
import type { Bigger } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { reported } from "../../ui/Toast.tsx";
import type { GameScreens, TableProps } from "../contract.ts";

function Table({ session, room, view }: TableProps<Bigger.View>) {
  const [seat] = room.you.seats;
  if (seat === undefined) return null;
  const pick = (number: number) =>
    reported(session.ask({
      type: "move",
      game_number: room.game_number,
      seat,
      move: { type: "bigger.pick", round: view.round, number },
    }));
  return (
    <main>
      {view.numbers.map((number) => (
        <Button key={number} onClick={() => pick(number)}>{number}</Button>
      ))}
    </main>
  );
}

export const bigger: GameScreens<Bigger.Settings, Bigger.View> = {
  play: () => ({
    Table,
    Headline: ({ view }) => <h1>{t("bigger.question", { round: view.round })}</h1>,
  }),
};
