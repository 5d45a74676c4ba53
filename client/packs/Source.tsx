/** Where a list comes from: pasted, or a file. */

import { FileUp } from "lucide";
import { useId, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

export function Source({ onFile }: { onFile(file: File): void }) {
  const id = useId();
  const [text, setText] = useState("");
  return (
    <div class="pack-source">
      <div class="field">
        <label for={id}>{t("packs.paste")}</label>
        <textarea
          id={id}
          dir="auto"
          rows={6}
          spellcheck={false}
          placeholder={t("packs.example")}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button look="main" disabled={!text.trim()} onClick={() => onFile(new File([text], ""))}>
          {t("packs.read")}
        </Button>
      </div>
      <label class="pack-drop">
        <input
          type="file"
          aria-label={t("packs.choose_file")}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onFile(file);
            currentTarget.value = "";
          }}
        />
        <Icon of={FileUp} />
        <b>{t("packs.choose_file")}</b>
        <span class="with-keyboard">{t("packs.drop")}</span>
        <small class="hint">{t("packs.formats")}</small>
      </label>
      <p class="hint">{t("packs.private")}</p>
    </div>
  );
}
