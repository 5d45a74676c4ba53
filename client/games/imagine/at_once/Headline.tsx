/** One line on what is happening, with the clue and the clock. */

import { t } from "../../../browser/text.ts";
import { Brief } from "../../../pictures/building/Brief.tsx";
import { namesOf } from "../../../ui/seats.ts";
import { MOST_HUNG } from "./hanging.ts";
import type { Props } from "./Table.tsx";

type Said = {
  above?: string;
  line?: string;
  enigma?: string | null;
  until?: number | null;
  latest?: number;
};

export function Headline(props: Props) {
  const { session, room, view } = props;
  const [seat] = room.you.seats;
  const round = t("imagine.at_once.round", { number: view.lap, count: view.laps });
  if (seat !== undefined) {
    return <Brief session={session} above={round} {...forAPlayer(props, seat)} />;
  }
  // One line, which leaves room for the scores of a full class.
  const { line, until } = forTheRoom(props);
  return <Brief session={session} line={`${round} · ${line}`} until={until} />;
}

function forAPlayer({ room, view: { scene } }: Props, seat: number): Said {
  switch (scene.type) {
    case "making": {
      const { enigma, choosing, until, latest } = scene;
      if (enigma) {
        // The time to build has not begun while others choose, so no clock hurries this player.
        const above = t("imagine.clue", { clue: enigma.clue });
        return { above, enigma: enigma.answer, until: choosing ? null : until, latest };
      }
      const building = scene.builders.includes(seat);
      return { line: t(building ? "imagine.at_once.choose" : "imagine.at_once.welcome"), until };
    }
    case "showing": {
      if (!scene.own) return { line: t("imagine.at_once.through") };
      const { maker, number, pictures, answer, closed, until } = scene.own;
      const name = namesOf(room, [maker]);
      if (maker === seat && !closed) {
        return { above: t("imagine.at_once.on_show"), enigma: answer, until };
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

/** The stage has a large clock of its own. */
function forTheRoom({ view: { scene } }: Props): Said {
  switch (scene.type) {
    case "making":
      return { line: t("imagine.at_once") };
    case "showing": {
      if (!scene.own) return { line: t("imagine.at_once.wall") };
      const { number, pictures: count } = scene.own;
      return { line: t("imagine.at_once.picture", { number, count }) };
    }
    case "recap": {
      const all = scene.finished.length <= MOST_HUNG;
      const line = t(all ? "imagine.at_once.recap" : "imagine.at_once.favourites");
      return { line, until: scene.until };
    }
    case "gallery":
      return {};
  }
}
