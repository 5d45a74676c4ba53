/** Invisible's screens. */

import type { Invisible } from "../../protocol.gen.ts";
import type { GameScreens } from "../contract.ts";
import { Cover } from "./Cover.tsx";
import { Handicap } from "./Handicap.tsx";
import { Headline } from "./Headline.tsx";
import { Lesson } from "./Lesson.tsx";
import { Settings } from "./Settings.tsx";
import { Table } from "./Table.tsx";
import { Holdings, Summary } from "./Tallies.tsx";
import "./card.css";
import "./table.css";
import "./shared.css";

export const invisible: GameScreens<Invisible.Settings, Invisible.View> = {
  position: 1,
  Cover,
  Lesson,
  Settings,
  alone: {
    label: "invisible.alone",
    requests: () => [{ type: "add_bot", level: "easy" }, { type: "add_bot", level: "medium" }],
  },
  headStarts: true,
  paper: { contents: "print.invisible" },
  Handicap,
  Headline,
  Table,
  Holdings,
  Summary,
};
