/** Whether a TV has yet to name the winner, so that the menu must not. */

import { signal } from "@preact/signals";

export const inSuspense = signal(false);
