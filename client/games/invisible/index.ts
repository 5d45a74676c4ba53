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

export const invisible: GameScreens<Invisible.Settings, Invisible.View> = {
  Cover,
  Lesson,
  Settings,
  alone: () => [{ type: "add_bot", level: "easy" }, { type: "add_bot", level: "medium" }],
  Handicap,
  Headline,
  Table,
  Holdings,
  Summary,
};
