/** A table to try the cards on, alone. */

import { useMemo } from "preact/hooks";
import { Controls } from "./Lesson.tsx";
import { Editor } from "./table/editor.ts";
import { Studio } from "./table/Studio.tsx";

export function Practice() {
  const editor = useMemo(() => new Editor("free"), []);
  return (
    <Studio editor={editor}>
      <Controls />
    </Studio>
  );
}
