/** How the first row was read, for a screen on which the questions push the rows out of sight. */

import { t } from "../browser/text.ts";
import type { Draft } from "./draft.ts";

export function Preview({ draft }: { draft: Draft }) {
  const [row] = draft.rows.value;
  if (!row) return null;
  const read = { ...row, clue: row.clue || draft.sharedClue };
  return (
    <dl class="pack-preview">
      {(["answer", "meaning", "clue"] as const).filter((part) => read[part]).map((part) => (
        <div key={part}>
          <dt>{t(`packs.${part}`)}</dt>
          <dd dir="auto">{read[part]}</dd>
        </div>
      ))}
    </dl>
  );
}
