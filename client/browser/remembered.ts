/** Values that outlive a reload. Where storage is blocked, they last as long as the page. */

import { type Signal, signal } from "@preact/signals";

export function remembered<T>(name: string, first: T): Signal<T> {
  const key = `seethrough.${name}`;
  const value = signal(first);
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? first;
  } catch {
    // The first value stands.
  }
  value.subscribe((latest) => {
    try {
      localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // The page still has it.
    }
  });
  return value;
}
