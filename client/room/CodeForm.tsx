/** Goes to a room by its code. */

import { useId, useState } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";

export function CodeForm() {
  const id = useId();
  const [typed, setTyped] = useState("");
  // A whole link may be pasted.
  const code = typed.replace(/.*\/r\//, "").replace(/[^a-z0-9]/gi, "").toUpperCase();
  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (code) goTo(code);
      }}
    >
      <label for={id}>{t("room_code")}</label>
      <input
        id={id}
        type="text"
        value={typed}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button>{t("find_room")}</Button>
    </form>
  );
}
