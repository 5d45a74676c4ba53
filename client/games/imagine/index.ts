/** What the home page and the lobby know of Imagine. */

import type { Imagine } from "../../protocol.gen.ts";
import type { GameScreens } from "../contract.ts";
import { isAtOnce } from "./at_once/Settings.tsx";
import { Cover } from "./Cover.tsx";
import { Handicap } from "./Handicap.tsx";
import { SeatsNote, Settings } from "./Settings.tsx";
import "./cover.css";

export const imagine: GameScreens<Imagine.Settings, Imagine.View> = {
  play: () => import("./play.ts"),
  modes: { at_once: { playedWhen: isAtOnce, play: () => import("./at_once/play.ts") } },
  borrowsWords: ["pictures"],
  position: 2,
  Cover,
  Settings,
  alone: {
    label: "imagine.alone",
    requests: (settings) => [
      { type: "add_bot", level: "medium" },
      { type: "configure", settings: { ...settings, quiz: true } },
      { type: "start", game_number: 0 },
    ],
  },
  suggest: (settings, room) =>
    isAtOnce(settings) || settings.quiz || room.you.seats.length > 1 ? null : {
      name: "imagine.at_once",
      why: "imagine.at_once.why",
      settings: { ...settings, style: "at_once" },
    },
  paper: { contents: "print.imagine" },
  packs: { label: "imagine.setting.own_enigmas" },
  SeatsNote,
  Handicap,
  practice: true,
};
