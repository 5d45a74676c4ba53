/** One line on what is happening, with the clue and the clock. */

import { t } from "../../../browser/text.ts";
import { Brief } from "../../../pictures/building/Brief.tsx";
import { roundText } from "./round.ts";
import { namesOf } from "../../../ui/seats.ts";
import type { Props } from "./Table.tsx";

type Said = {
  above?: string;
  line?: string;
  enigma?: string | null;
  meaning?: string;
  until?: number | null;
  latest?: number;
};

export function Headline(props: Props) {
  const { session, room, view } = props;
  const [seat] = room.you.seats;
  const round = roundText(view);
  const said = seat === undefined ? forAWatcher(props) : forAPlayer(props, seat);
  return <Brief session={session} above={round} {...said} />;
}

function forAPlayer({ room, view: { scene } }: Props, seat: number): Said {
  switch (scene.type) {
    case "making": {
      const { enigma, choosing, until, latest } = scene;
      if (enigma) {
        // The time to build has not begun while others choose, so no clock hurries this player.
        const { answer, clue, meaning } = enigma;
        const above = t("imagine.clue", { clue });
        return { above, enigma: answer, meaning, until: choosing ? null : until, latest };
      }
      const building = scene.builders.includes(seat);
      return { line: t(building ? "imagine.at_once.choose" : "imagine.at_once.welcome"), until };
    }
    case "showing": {
      if (!scene.own) return { line: t("imagine.at_once.through") };
      const { maker, number, pictures, answer, meaning, closed, until } = scene.own;
      const name = namesOf(room, [maker]);
      if (maker === seat && !closed) {
        return { above: t("imagine.at_once.on_show"), enigma: answer, meaning, until };
      }
      return {
        above: t("imagine.at_once.numbered", { number, count: pictures, name }),
        line: t("imagine.clue", { clue: scene.own.clue }),
        until: closed ? null : until,
      };
    }
    case "recap":
      return { line: t("imagine.at_once.recap"), until: scene.until };
    case "gallery":
      return {};
  }
}

function forAWatcher({ room, view: { scene } }: Props): Said {
  switch (scene.type) {
    case "making":
      return { line: t("imagine.at_once"), until: scene.until, latest: scene.latest };
    case "showing": {
      if (!scene.own) {
        const count = scene.circles - scene.through;
        return { line: t("imagine.at_once.still_guessing", { count }) };
      }
      const { maker, number, pictures: count, clue, answer, closed, until } = scene.own;
      return {
        above: t("imagine.at_once.numbered", { number, count, name: namesOf(room, [maker]) }),
        line: answer ?? t("imagine.clue", { clue }),
        until: closed ? null : until,
      };
    }
    case "recap":
      return { line: t("imagine.at_once.recap"), until: scene.until };
    case "gallery":
      return {};
  }
}
