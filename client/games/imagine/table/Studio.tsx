/** All that a giver works with: the board, the tools and the cards. */

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Editor } from "./editor.ts";
import { Hands } from "./hands.ts";
import { pressKey } from "./keys.ts";
import { Tools } from "./Tools.tsx";
import { Tray } from "./Tray.tsx";
import { Workbench } from "./Workbench.tsx";

export function Studio({ editor, children }: { editor: Editor; children?: ComponentChildren }) {
  const surface = useRef<HTMLDivElement>(null);
  const hands = useMemo(
    () => new Hands(editor, () => surface.current!.getBoundingClientRect()),
    [editor],
  );
  return (
    <div
      class="studio"
      onKeyDown={(event) => {
        if ((event.target as Element).closest(".chatter")) return;
        if (pressKey(editor, event)) event.preventDefault();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Workbench editor={editor} hands={hands} surface={surface} />
      <Tools editor={editor} />
      <Tray editor={editor} hands={hands} onLaid={() => surface.current?.focus()} />
      <div class="chatter">{children}</div>
    </div>
  );
}
