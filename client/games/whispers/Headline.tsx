/** One line on what is happening, and for a builder the words to build. */

import { t } from "../../browser/text.ts";
import { Brief } from "../../pictures/building/Brief.tsx";
import type { Whispers } from "../../protocol.gen.ts";
import { namesOf } from "../../ui/seats.ts";
import type { TableProps } from "../contract.ts";
import { billing } from "./story.ts";

export function Headline({ session, room, view }: TableProps<Whispers.View>) {
  const { scene, step, until, latest } = view;
  const above = t("whispers.step", { number: step ?? 0, all: view.steps });
  const timed = { session, above, until, latest };
  switch (scene.type) {
    case "choosing":
      return <Brief {...timed} line={t("whispers.choose")} />;
    case "building":
      return (
        <Brief
          {...timed}
          above={scene.clue || t("whispers.build_this")}
          enigma={scene.words}
          meaning={scene.meaning}
        />
      );
    case "naming":
      return <Brief {...timed} line={t("whispers.name_it")} />;
    case "watching": {
      // A screen without a seat has a larger clock of its own.
      const line = t(step! % 2 ? "whispers.building" : "whispers.naming");
      return <Brief {...timed} line={line} until={room.you.seats.length > 0 ? until : null} />;
    }
    case "revealing":
      return (
        <Brief
          session={session}
          above={billing(scene)}
          line={t("whispers.started_by", { name: namesOf(room, [scene.chain.links[0]!.seat]) })}
        />
      );
    default:
      return <Brief session={session} line={t("whispers.own_chains")} />;
  }
}
