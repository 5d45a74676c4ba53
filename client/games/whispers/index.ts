/** What the home page and the lobby know of Whispers. */

import type { Whispers } from "../../protocol.gen.ts";
import type { GameScreens } from "../contract.ts";
import { Cover } from "./Cover.tsx";
import { SeatsNote } from "./SeatsNote.tsx";
import "./cover.css";

export const whispers: GameScreens<Whispers.Settings, Whispers.View> = {
  play: () => import("./play.ts"),
  show: () => import("./tv/show.ts"),
  borrowsWords: ["pictures"],
  position: 3,
  Cover,
  settings: () => import("./Settings.tsx"),
  SeatsNote,
  alone: {
    label: "whispers.alone",
    requests: () => [
      { type: "add_bot", level: "medium" },
      { type: "add_bot", level: "easy" },
      { type: "start", game_number: 0 },
    ],
  },
  packs: { label: "pictures.secrets" },
};
