/** What can be done to the picked cards, or with none picked, to the picture. */

import { useComputed } from "@preact/signals";
import {
  Box,
  BringToFront,
  Check,
  FlipHorizontal2,
  Group,
  type IconNode,
  Redo2,
  RotateCw,
  SendToBack,
  Sparkles,
  Trash2,
  Undo2,
  Ungroup,
} from "lucide";
import { useState } from "preact/hooks";
import { t } from "../../../browser/text.ts";
import type { MessageKey } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Dials, type Panel } from "./Dials.tsx";
import type { Editor } from "./editor.ts";

type ToolName = MessageKey extends infer Key ? Key extends `imagine.tool.${infer Name}` ? Name
  : never
  : never;

type ToolProps = { name: ToolName; icon: IconNode; act(): void; off?: boolean; open?: boolean };

function Tool({ name, icon, act, off, open }: ToolProps) {
  return (
    <button type="button" class="tool" disabled={off} aria-expanded={open} onClick={act}>
      <Icon of={icon} />
      {t(`imagine.tool.${name}`)}
    </button>
  );
}

export function Tools({ editor }: { editor: Editor }) {
  const [panel, setPanel] = useState<Panel | null>(null);
  const picked = editor.selection.value.size > 0;
  const isGroup = useComputed(() => editor.isGroup).value;
  const empty = useComputed(() => editor.picture.value.length === 0).value;
  const opener = (name: Panel) => ({
    name,
    open: panel === name,
    act: () => setPanel(panel === name ? null : name),
  });

  function tools() {
    if (editor.gathering.value) {
      return (
        <>
          <p class="hint" role="status">{t("imagine.hint.gather")}</p>
          <Tool name="done" icon={Check} act={() => editor.regroup()} />
        </>
      );
    }
    if (!picked) {
      const last = editor.future.value.length === 0;
      return (
        <>
          <Tool name="redo" icon={Redo2} act={() => editor.redo()} off={last} />
          <p class="hint">{!empty && t("imagine.hint.pick")}</p>
          <Tool name="clear" icon={Sparkles} act={() => editor.clear()} off={empty} />
        </>
      );
    }
    return (
      <>
        <Tool icon={RotateCw} {...opener("shape")} />
        <Tool name="mirror" icon={FlipHorizontal2} act={() => editor.mirror()} />
        <Tool name="behind" icon={SendToBack} act={() => editor.restack("behind")} />
        <Tool name="front" icon={BringToFront} act={() => editor.restack("front")} />
        <Tool icon={Box} {...opener("depth")} />
        <Tool
          name={isGroup ? "ungroup" : "group"}
          icon={isGroup ? Ungroup : Group}
          act={() => editor.regroup()}
        />
        <Tool name="return" icon={Trash2} act={() => editor.putBack()} />
      </>
    );
  }

  const first = editor.past.value.length === 0;
  return (
    <div class="toolbox">
      <div class="tools" role="group" aria-label={t("imagine.tools")}>
        <Tool name="undo" icon={Undo2} act={() => editor.undo()} off={first} />
        {tools()}
      </div>
      {picked && panel && <Dials editor={editor} panel={panel} close={() => setPanel(null)} />}
    </div>
  );
}
