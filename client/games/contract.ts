/** What a game gives the room's screens. */

import type { FunctionComponent } from "preact";
import type { Request, Session } from "../net/session.ts";
import type { RoomView, SeatView } from "../protocol.gen.ts";

export type TableProps<View> = { session: Session; room: RoomView; view: View };

export type SettingsProps<Settings> = {
  session: Session;
  room: RoomView;
  settings: Settings;
  /** Only the host has this. */
  change?(settings: Settings): void;
};

export type HandicapProps = { seat: SeatView; send(request: Request): void };

export type GameScreens<Settings, View> = {
  /** A picture of the game for the home page. */
  Cover: FunctionComponent;
  /** Teaches the game, in the lobby and whenever it is called up. */
  Lesson: FunctionComponent<{ settings: Settings }>;
  Settings: FunctionComponent<SettingsProps<Settings>>;
  /** How the host can make the game easier for a child. */
  Handicap: FunctionComponent<HandicapProps>;
  /** What to ask of a new room, for one person to play with bots. */
  alone(settings: Settings): Request[];
  /** Says in the lobby what bots can do, if that is not plain. */
  BotNote?: FunctionComponent<{ room: RoomView }>;
  /** Says what is happening, in the bar above the table. */
  Headline: FunctionComponent<TableProps<View>>;
  Table: FunctionComponent<TableProps<View>>;
  /** What a side holds, beside its score. */
  Holdings?: FunctionComponent<{ view: View; seats: readonly number[] }>;
  /** How a side did, on the end screen. */
  Summary?: FunctionComponent<{ view: View; seats: readonly number[] }>;
  /** What the game leaves behind, below the scores on the end screen. */
  Recap?: FunctionComponent<TableProps<View>>;
  /** Lets someone try the pieces alone. */
  Practice?: FunctionComponent;
};
