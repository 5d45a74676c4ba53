/** The games that the page can show. A new game needs one entry here. */

import type { RoomView, TableView } from "../protocol.gen.ts";
import type { GameScreens } from "./contract.ts";
import { imagine } from "./imagine/index.ts";
import { invisible } from "./invisible/index.ts";

type AnySettings = RoomView["settings"];
export type GameName = AnySettings["game"];

export const GAMES = { invisible, imagine } satisfies Record<GameName, unknown>;

/** The server tags settings and views with their game, so each only ever meets its own screens. */
export function screensOf(name: GameName) {
  return GAMES[name] as unknown as GameScreens<AnySettings, TableView["game"]>;
}
