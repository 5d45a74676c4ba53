/** A setting that is on or off. */

type Props = { label: string; hint?: string; on: boolean; onChange(on: boolean): void };

export function Toggle({ label, hint, on, onChange }: Props) {
  return (
    <label class="toggle">
      <span>
        {label} <small class="hint">{hint}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
