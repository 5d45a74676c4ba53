/** Finds a game's screens by its name, so that the room's own screens need to know no game. */

import { optionalText, t } from "../browser/text.ts";
import type { RoomView, TableView } from "../protocol.gen.ts";
import type { GameScreens } from "./contract.ts";
import * as registry from "./registry.ts";

export type AnySettings = RoomView["settings"];
export type AnyView = TableView["game"];
export type GameName = AnySettings["game"];

/** The server tags settings and views with their game, so each only ever meets its own screens. */
export function screensOf(game: GameName) {
  return registry[game] as unknown as GameScreens<AnySettings, AnyView>;
}

const positionOf = (game: GameName) => screensOf(game).position ?? Number.MAX_SAFE_INTEGER;

/** In the order in which they are offered. A module lists its exports by the alphabet. */
export const GAMES = (Object.keys(registry) as GameName[])
  .sort((a, b) => positionOf(a) - positionOf(b));

/** The tag of the rules that these settings choose: `<game>` or `<game>.<mode>`. */
export function tagOf(settings: AnySettings): string {
  const modes = Object.entries(screensOf(settings.game).modes ?? {});
  const [mode] = modes.find(([, { playedWhen }]) => playedWhen(settings)) ?? [];
  return mode ? `${settings.game}.${mode}` : settings.game;
}

export function gameOf(tag: string): GameName {
  return tag.split(".")[0] as GameName;
}

/** The game or the mode that has this tag. */
export function rulesOf(tag: string) {
  const [, mode] = tag.split(".");
  const game = screensOf(gameOf(tag));
  return mode ? game.modes![mode]! : game;
}

export function gameName(game: GameName): string {
  return t(`${game}.name`);
}

export function gamePitch(game: GameName): string | undefined {
  return optionalText(`${game}.pitch`);
}
