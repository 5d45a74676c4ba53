/** The buttons that give the picked cards a motion to repeat. */

import {
  CircleDot,
  HeartPulse,
  type IconNode,
  MoveRight,
  MoveVertical,
  RefreshCw,
  Square,
  Vibrate,
} from "lucide";
import { t } from "../../browser/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { LoopName } from "../loops.ts";
import type { Editor } from "./editor.ts";

type Choice = LoopName | "record" | "none";

const ICONS: Record<Choice, IconNode> = {
  bob: MoveVertical,
  spin: RefreshCw,
  shake: Vibrate,
  pulse: HeartPulse,
  travel: MoveRight,
  record: CircleDot,
  none: Square,
};

export function Loops({ editor }: { editor: Editor }) {
  const loop = editor.loop ?? "none";
  const chosen = typeof loop === "string" ? loop : "record";
  function choose(choice: Choice) {
    if (choice === "record") editor.record();
    else editor.setLoop(choice === "none" ? undefined : choice);
  }
  return (
    <div class="loops" role="group" aria-label={t("pictures.tool.loop")}>
      {(Object.keys(ICONS) as Choice[]).map((choice) => (
        <button
          key={choice}
          type="button"
          class="tool"
          aria-pressed={choice === chosen}
          onClick={() => choose(choice)}
        >
          <Icon of={ICONS[choice]} />
          {t(`pictures.loop.${choice}`)}
        </button>
      ))}
    </div>
  );
}
