/** The buttons that give the picked cards a motion to repeat. Always on show, so each is one tap. */

import { useComputed } from "@preact/signals";
import {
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

type Choice = LoopName | "none";

const ICONS: Record<Choice, IconNode> = {
  bob: MoveVertical,
  spin: RefreshCw,
  shake: Vibrate,
  pulse: HeartPulse,
  travel: MoveRight,
  none: Square,
};

export function Loops({ editor }: { editor: Editor }) {
  const chosen = useComputed(() => editor.loop ?? "none").value;
  const off = editor.selection.value.size === 0 || editor.gathering.value ||
    editor.recorder.value !== null;
  return (
    <div class="loops" role="group" aria-label={t("pictures.loop")}>
      {(Object.keys(ICONS) as Choice[]).map((choice) => (
        <button
          key={choice}
          type="button"
          class="tool"
          disabled={off}
          aria-pressed={!off && choice === chosen}
          onClick={() => editor.setLoop(choice === "none" ? undefined : choice)}
        >
          <Icon of={ICONS[choice]} />
          {t(`pictures.loop.${choice}`)}
        </button>
      ))}
    </div>
  );
}
