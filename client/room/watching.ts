/** The room that this browser has chosen to watch without a seat. A reload does not ask again. */

import { remembered } from "../browser/remembered.ts";

export const watchedRoom = remembered<string | null>("watching", null);
