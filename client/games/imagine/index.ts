/** Imagine's screens. */

import type { Imagine } from "../../protocol.gen.ts";
import type { GameScreens } from "../contract.ts";
import { Cover } from "./Cover.tsx";
import { Handicap } from "./Handicap.tsx";
import { Headline } from "./Headline.tsx";
import { Lesson } from "./Lesson.tsx";
import { Practice } from "../../pictures/studio/Practice.tsx";
import { Gallery } from "./Reveal.tsx";
import { BotNote, Settings } from "./Settings.tsx";
import { Table } from "./Table.tsx";
import { Holdings, Summary } from "./Tallies.tsx";

export const imagine: GameScreens<Imagine.Settings, Imagine.View> = {
  Cover,
  Lesson,
  Settings,
  alone: (settings) => [
    { type: "add_bot", level: "medium" },
    { type: "configure", settings: { ...settings, quiz: true } },
    { type: "start", game_number: 0 },
  ],
  BotNote,
  Handicap,
  Headline,
  Table,
  Holdings,
  Summary,
  Recap: Gallery,
  Practice,
};
