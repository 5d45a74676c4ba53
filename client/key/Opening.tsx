/** Takes a key that is pasted, chosen or followed as a link, and asks before it is put to use. */

import { FileUp, KeyRound } from "lucide";
import { useEffect, useId, useState } from "preact/hooks";
import { goTo, roomCode } from "../browser/address.ts";
import { refusalText, t } from "../browser/text.ts";
import { Refusal, refusalOf } from "../net/http.ts";
import { secret } from "../net/identity.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { toast } from "../ui/Toast.tsx";
import { glimpse, holdingsOf, namesIn } from "./holdings.ts";
import { inUse, switchTo } from "./keyring.ts";
import { MOST_BYTES, secretIn } from "./text.ts";

type Found = { secret: string; names: string[]; setsAside: boolean };

async function lookUp(key: Blob): Promise<Found> {
  if (key.size > MOST_BYTES) throw new Refusal("not_a_key");
  const text = await key.text().catch(() => "");
  const found = secretIn(text);
  if (found === secret.value) throw new Refusal("key_in_use");
  const askers = [{ secret: found, visited: [] }, inUse()];
  const [names = [], own = []] = (await Promise.all(askers.map(holdingsOf))).map(namesIn);
  if (names.length === 0) throw new Refusal("key_unknown");
  return { secret: found, names, setsAside: own.length > 0 };
}

export function Opening({ given, onDone }: { given?: string; onDone(): void }) {
  const id = useId();
  const [pasted, setPasted] = useState(given ?? "");
  const [busy, setBusy] = useState(given !== undefined);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [found, setFound] = useState<Found | null>(null);

  async function check(key: Blob) {
    setBusy(true);
    setRefusal(null);
    await lookUp(key).then(setFound, (error) => setRefusal(refusalOf(error).code));
    setBusy(false);
  }
  useEffect(() => void (given && check(new Blob([given]))), []);

  function open({ secret }: Found) {
    onDone();
    if (roomCode.value) goTo(null);
    switchTo(secret);
    scrollTo(0, 0);
    toast(t("key.opened"));
  }

  if (found) {
    return (
      <>
        <p role="status">{t("key.question")}</p>
        <p class="heads-up">{glimpse(found.names)}</p>
        {found.setsAside && <p>{t("key.sets_aside")}</p>}
        <p class="hint">{t("key.only_yours")}</p>
        <Button look="main" icon={KeyRound} onClick={() => open(found)}>{t("key.use")}</Button>
        <Button onClick={onDone}>{t("cancel")}</Button>
      </>
    );
  }
  return (
    <>
      <p>{t("key.open.purpose")}</p>
      <p class="problem" role="alert">{refusal && refusalText(refusal)}</p>
      <label class="button main key-file">
        <input
          type="file"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) check(file);
            currentTarget.value = "";
          }}
        />
        <Icon of={FileUp} />
        {t("key.choose")}
      </label>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          check(new Blob([pasted]));
        }}
      >
        <label for={id}>{t("key.paste")}</label>
        <input
          id={id}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <Button busy={busy} disabled={!pasted.trim()}>{t("key.check")}</Button>
      </form>
      <p class="hint" role="status">{busy && t("loading")}</p>
    </>
  );
}
