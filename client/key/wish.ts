/** Which of the key's sheets is wanted. A key in the address is taken out of it at once. */

import { signal } from "@preact/signals";

export const wish = signal<{ sheet: "save" } | { sheet: "open"; given?: string } | null>(null);

function takeFromAddress(): void {
  const given = location.hash;
  if (!given.startsWith("#key")) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  wish.value = { sheet: "open", given };
}
takeFromAddress();
addEventListener("hashchange", takeFromAddress);
