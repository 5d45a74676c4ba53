/** What the home page and the lobby know of Invisible. */

import type { Invisible } from "../../protocol.gen.ts";
import type { GameScreens } from "../contract.ts";
import { Cover } from "./Cover.tsx";
import { Handicap } from "./Handicap.tsx";
import { Ways } from "./Ways.tsx";
import "./card.css";

export const invisible: GameScreens<Invisible.Settings, Invisible.View> = {
  play: () => import("./play.ts"),
  show: () => import("./tv/show.ts"),
  position: 1,
  Cover,
  Ways,
  settings: () => import("./Settings.tsx"),
  alone: {
    label: "invisible.alone",
    requests: () => [{ type: "add_bot", level: "easy" }, { type: "add_bot", level: "medium" }],
  },
  suggest: (settings, room) =>
    (room.classroom ? settings.variant === "everyone" : settings.variant !== "normal") ? null : {
      name: "invisible.variant.everyone",
      why: "invisible.suggest.everyone",
      settings: { ...settings, variant: "everyone" },
    },
  fills: (settings) => settings.variant === "everyone",
  headStarts: true,
  paper: { contents: "print.invisible" },
  Handicap,
};
