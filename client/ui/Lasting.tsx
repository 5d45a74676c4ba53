/** Sheets that stay open when the screen beneath them changes, as when the host starts a game. */

import { computed, signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomView } from "../protocol.gen.ts";

type Sheet = (close: () => void, room: RoomView) => ComponentChildren;

const sheets = signal<readonly { key: number; sheet: Sheet }[]>([]);
let opened = 0;

export const lastingIsOpen = computed(() => sheets.value.length > 0);

export function openLasting(sheet: Sheet): void {
  sheets.value = [...sheets.value, { key: ++opened, sheet }];
}

function close(key: number): void {
  sheets.value = sheets.value.filter((other) => other.key !== key);
}

export function LastingSheets({ room }: { room: RoomView }) {
  useEffect(() => () => void (sheets.value = []), []);
  return sheets.value.map(({ key, sheet }) => (
    <Fragment key={key}>{sheet(() => close(key), room)}</Fragment>
  ));
}
