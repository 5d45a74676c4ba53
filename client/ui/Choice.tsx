/** One setting: its options side by side, and a line that explains the chosen one. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** Options that have pictures are shown as tiles. */
export type Option<T> = { value: T; label: string; hint?: string; picture?: ComponentChildren };

type Props<T> = {
  label: string;
  options: readonly Option<T>[];
  value: T;
  /** For more options than fit side by side. */
  asList?: boolean;
  /** Without this, the setting is shown but cannot be changed. */
  onChange?(value: T): void;
};

export function Choice<T>({ label, options, value, asList, onChange }: Props<T>) {
  const id = useId();
  const chosen = options.find((option) => option.value === value);
  if (!onChange) {
    return (
      <div class="choice">
        <p>
          {label}: <b>{chosen?.label ?? String(value)}</b>
        </p>
        <p class="hint">{chosen?.hint}</p>
      </div>
    );
  }
  if (asList) {
    return (
      <div class="field">
        <label for={id}>{label}</label>
        <select
          id={id}
          onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]!.value)}
        >
          {options.map((option) => (
            <option key={option.label} selected={option === chosen}>{option.label}</option>
          ))}
        </select>
        <p class="hint">{chosen?.hint}</p>
      </div>
    );
  }
  const tiled = options.some((option) => option.picture);
  return (
    <fieldset class="choice" aria-describedby={id}>
      <legend class={tiled ? "unseen" : undefined}>{label}</legend>
      <div class={tiled ? "options tiles" : "options"}>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={id}
              checked={option === chosen}
              onChange={() => onChange(option.value)}
            />
            <span>
              {tiled && <div class="tile-picture" aria-hidden="true">{option.picture}</div>}
              {option.label}
            </span>
          </label>
        ))}
      </div>
      <p id={id} class="hint">{chosen?.hint}</p>
    </fieldset>
  );
}
