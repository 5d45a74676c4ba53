/** Makes a group of buttons one stop for Tab, with the arrow keys moving within it. */

import { useState } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function useRoving() {
  const [stop, setStop] = useState(0);
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    const buttons = (event.currentTarget as Element).querySelectorAll("button");
    buttons[(stop + step + buttons.length) % buttons.length]!.focus();
    event.preventDefault();
    event.stopPropagation();
  }
  return {
    group: { role: "group", onKeyDown } as const,
    button: (n: number) => ({ tabIndex: n === stop ? 0 : -1, onFocus: () => setStop(n) }),
  };
}
