/** The box for a player's name, and what was wrong with the last one. */

import { useEffect, useId, useRef } from "preact/hooks";
import { refusalText, t } from "../browser/text.ts";

type Props = { label?: string; name: string; onInput(name: string): void; refusal: string | null };

export function NameField({ label = t("your_name"), name, onInput, refusal }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (refusal) field.current?.focus();
  }, [refusal]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        type="text"
        dir="auto"
        value={name}
        maxLength={100}
        autoFocus={!name}
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={refusal?.startsWith("name_")}
        aria-describedby={`${id}-problem`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-problem`} class="problem" role="alert">{refusal && refusalText(refusal)}</p>
    </div>
  );
}
