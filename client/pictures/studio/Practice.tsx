/** A table to try the cards on, alone. */

import { useMemo } from "preact/hooks";
import { Controls } from "./Controls.tsx";
import { Editor } from "./editor.ts";
import { Studio } from "./Studio.tsx";

export function Practice() {
  const editor = useMemo(() => new Editor("free"), []);
  return (
    <Studio editor={editor}>
      <Controls />
    </Studio>
  );
}
