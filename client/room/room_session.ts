/** The open room's session, for what is also shown where there is no room any more. */

import { createContext } from "preact";
import type { Session } from "../net/session.ts";

export const RoomSession = createContext<Session | null>(null);
