/** Asks for a name, and keeps the form usable if the room refuses it. */

import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { NameField } from "./NameField.tsx";

type Props = {
  label?: string;
  first?: string;
  action: string;
  look?: "main";
  /** Gives the refusal, if there is one. */
  submit(name: string): Promise<string | null>;
};

export function NameForm({ label, first = "", action, look, submit }: Props) {
  const [name, setName] = useState(first);
  const [refusal, setRefusal] = useState<string | null>(null);
  return (
    <form
      class="name-form"
      onSubmit={async (event) => {
        event.preventDefault();
        setRefusal(null);
        setRefusal(await submit(name));
      }}
    >
      <NameField label={label} name={name} onInput={setName} refusal={refusal} />
      <Button look={look}>{action}</Button>
    </form>
  );
}
