/** The sheet where a host brings a list, sees what was understood, and fixes it. */

import type { Signal } from "@preact/signals";
import { Download, Trash2 } from "lucide";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { refusalOf } from "../net/http.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ReadWarnings } from "./ReadWarnings.tsx";
import { Draft } from "./draft.ts";
import { Marking } from "./Marking.tsx";
import { Preview } from "./Preview.tsx";
import { Rows } from "./Rows.tsx";
import { Source } from "./Source.tsx";
import { problemText } from "./wording.ts";

type Props = {
  /** Null for a new pack. */
  id: string | null;
  /** Puts it to use. Outside a room there is nothing to use it in. */
  onSaved?(id: string): void;
  onClose(): void;
};

export function PackEditor({ id, onSaved, onClose }: Props) {
  const [draft] = useState(() => new Draft(id));
  const [step, setStep] = useState<"loading" | "source" | "rows">(() => {
    if (draft.edited.value && !draft.pasted.value) return "rows";
    return id && !draft.unsaved ? "loading" : "source";
  });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const [faulty, setFaulty] = useState<{ line: number }>();
  const [unsure, setUnsure] = useState<"delete" | "discard" | null>(null);
  const body = useRef<HTMLDivElement>(null);

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(problemText(error)));
    setBusy(false);
  }
  const add = (list: File | string) => attempt(() => draft.add(list).then(() => setStep("rows")));
  async function save(): Promise<void> {
    await draft.save().catch((error) => {
      const { line } = refusalOf(error).values;
      if (line) setFaulty({ line: Number(line) });
      throw error;
    });
    onSaved?.(draft.id);
  }
  async function download(): Promise<void> {
    if (draft.edited.value) await save();
    await draft.download();
  }
  function remove(): Promise<string | void> {
    return draft.delete().then(onClose, (error) => refusalOf(error).code);
  }
  function discard(): void {
    draft.discard();
    onClose();
  }

  useLayoutEffect(() => draft.keep(), []);
  useEffect(() => {
    if (step === "loading") attempt(() => draft.load().then(() => setStep("rows")));
  }, []);
  useEffect(() => {
    body.current?.scrollTo(0, 0);
    body.current?.focus();
    setFaulty(undefined);
  }, [step]);

  const latest = draft.latest.value;
  const allBare = draft.rows.value.every(({ clue }) => !clue);
  const edited = () => draft.edited.value = true;
  return (
    <Dialog class="pack-editor" title={t("packs.title")} onClose={onClose}>
      <div
        ref={body}
        class={`pack-body ${step}`}
        tabIndex={-1}
        aria-busy={busy}
        onDragOver={(event) =>
          event.dataTransfer?.types.includes("Files") && event.preventDefault()}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (!file) return;
          event.preventDefault();
          if (step !== "loading") add(file);
        }}
      >
        {step === "source" && <Source pasted={draft.pasted} onList={add} />}
        {step === "rows" && (
          <>
            <div class="pack-about">
              <Field
                label={t("packs.name")}
                placeholder={t("packs.default_name")}
                limit={40}
                text={draft.name}
                onEdit={edited}
              />
              <Field
                label={t(allBare ? "packs.clue_for_all" : "packs.clue_for_rest")}
                placeholder={draft.sharedClue}
                limit={80}
                text={draft.clue}
                onEdit={edited}
              />
              <Marking draft={draft} />
              {latest && (
                <ReadWarnings
                  reading={latest.doubts}
                  onAnswer={(question, option) => attempt(() => draft.answer(question, option))}
                >
                  <Preview draft={draft} />
                </ReadWarnings>
              )}
            </div>
            <Rows draft={draft} faulty={faulty} onAddList={() => setStep("source")} />
          </>
        )}
      </div>
      <footer>
        <p class="hint" role="status">{busy && t("packs.busy")}</p>
        <p class="problem" role="alert">{problem}</p>
        <p class="problem" role="alert">{draft.atRisk.value && t("packs.at_risk")}</p>
        {draft.unsaved && (
          <Button look="quiet" onClick={() => setUnsure("discard")}>{t("packs.discard")}</Button>
        )}
        {step === "source" && draft.rows.value.length > 0 && (
          <Button onClick={() => setStep("rows")}>{t("packs.back")}</Button>
        )}
        {step === "rows" && (
          <>
            {draft.stored.value && (
              <IconButton
                icon={Trash2}
                label={t("packs.delete")}
                onClick={() => setUnsure("delete")}
              />
            )}
            <IconButton
              icon={Download}
              label={t("packs.export")}
              onClick={() => attempt(download)}
            />
            <Button look="main" disabled={busy} onClick={() => attempt(() => save().then(onClose))}>
              {t(onSaved ? "packs.save" : "packs.save_only")}
            </Button>
          </>
        )}
      </footer>
      {unsure && (
        <Confirm
          question={t(`packs.${unsure}.sure`, {
            name: draft.name.value || t("packs.default_name"),
          })}
          action={t(`packs.${unsure}`)}
          cancel={t("packs.back")}
          local={unsure === "discard"}
          onConfirm={unsure === "delete" ? remove : discard}
          onClose={() => setUnsure(null)}
        />
      )}
    </Dialog>
  );
}

type FieldProps = {
  label: string;
  placeholder: string;
  limit: number;
  text: Signal<string>;
  onEdit(): void;
};

function Field({ label, placeholder, limit, text, onEdit }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        maxLength={limit}
        placeholder={placeholder}
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
          onEdit();
        }}
      />
    </div>
  );
}
