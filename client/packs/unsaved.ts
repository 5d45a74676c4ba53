/** Where each pack's unsaved changes wait. Null is a new pack. */

import { DraftSlot } from "../browser/drafts.ts";

export function slotOf<Kept>(id: string | null): DraftSlot<Kept> {
  return new DraftSlot(`pack.${id ?? "new"}`);
}

export function hasUnsaved(id: string | null): boolean {
  return slotOf(id).read() !== undefined;
}
