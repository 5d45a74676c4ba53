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
import "../../pictures/pictures.css";
import "./turn.css";
import "./guessing.css";
import "./lesson.css";

export const imagine: GameScreens<Imagine.Settings, Imagine.View> = {
  position: 2,
  Cover,
  Lesson,
  Settings,
  alone: {
    label: "imagine.alone",
    requests: (settings) => [
      { type: "add_bot", level: "medium" },
      { type: "configure", settings: { ...settings, quiz: true } },
      { type: "start", game_number: 0 },
    ],
  },
  paper: { contents: "print.imagine" },
  packs: { label: "imagine.setting.own_enigmas" },
  BotNote,
  Handicap,
  Headline,
  Table,
  Holdings,
  Summary,
  Recap: Gallery,
  Practice,
};
