/** What a player has typed and not yet sent, kept through a reload. */

import { signal } from "@preact/signals";
import { DraftSlot } from "../../browser/drafts.ts";

type Fields = Record<string, string>;

/** Redraws the boxes as they are typed in. */
const latest = signal<{ about: string; fields: Fields } | null>(null);

/** The props of a text box. `about` tells this occasion from others: the room, game and round. */
export function drafted(about: string, name: string) {
  // A player writes one thing at a time, so each draft replaces the last and none piles up.
  const slot = new DraftSlot<Fields>("writing", about);
  const fields = latest.value?.about === about ? latest.value.fields : slot.read() ?? {};
  return {
    name,
    type: "text" as const,
    dir: "auto" as const,
    autocomplete: "off",
    // Well past any limit, so that the server can say what is wrong and nothing is cut silently.
    maxLength: 500,
    value: fields[name] ?? "",
    onInput(event: Event) {
      const { value } = event.currentTarget as HTMLInputElement;
      latest.value = { about, fields: { ...fields, [name]: value } };
      slot.write(latest.value.fields);
    },
  };
}
