/** Where a list comes from: pasted, or a file. */

import type { Signal } from "@preact/signals";
import { FileUp } from "lucide";
import { useId } from "preact/hooks";
import { t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";

type Props = { pasted: Signal<string>; onList(list: File | string): void };

export function Source({ pasted, onList }: Props) {
  const id = useId();
  const text = pasted.value;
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
          value={text}
          onInput={({ currentTarget }) => pasted.value = currentTarget.value}
        />
        <Button look="main" disabled={!text.trim()} onClick={() => onList(text)}>
          {t("packs.read")}
        </Button>
      </div>
      <label class="pack-drop">
        <input
          type="file"
          aria-label={t("packs.choose_file")}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onList(file);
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
