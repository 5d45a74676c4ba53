/** Goes to a room by its code. */

import type { Ref } from "preact";
import { useId, useState } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { t } from "../browser/text.ts";
import { wish } from "../key/wish.ts";
import { Button } from "../ui/Button.tsx";
import { codeIn } from "./code.ts";

/** A host's key that is pasted here must not become a room's address, which a proxy would log. */
const A_KEY = /#key|^\s*[0-9a-f]{16}/;

export function CodeForm({ formRef }: { formRef?: Ref<HTMLFormElement> }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const code = codeIn(typed);
  return (
    <form
      ref={formRef}
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (A_KEY.test(typed)) {
          wish.value = { sheet: "open", given: typed };
          setTyped("");
        } else if (code) goTo(code);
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
