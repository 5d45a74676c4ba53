/** The ways to the host's key, whose sheets are fetched only when they are wanted. */

import { KeyRound } from "lucide";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Later } from "../ui/Later.tsx";
import { wish } from "./wish.ts";

export function KeyButton() {
  return <Button icon={KeyRound} onClick={() => wish.value = { sheet: "save" }}>{t("key")}</Button>;
}

export function OpenKeyButton() {
  return (
    <Button look="quiet" icon={KeyRound} onClick={() => wish.value = { sheet: "open" }}>
      {t("key.open")}
    </Button>
  );
}

export function KeySheet() {
  const wished = wish.value;
  const close = () => void (wish.value = null);
  return wished && (
    <Dialog title={t(wished.sheet === "save" ? "key" : "key.open")} class="key" onClose={close}>
      <Later
        load={() =>
          fetchPart("key", import("./sheets.ts"))}
      >
        {({ Opening, Saving }) =>
          wished.sheet === "save"
            ? <Saving onDone={close} />
            : <Opening key={wished.given} given={wished.given} onDone={close} />}
      </Later>
    </Dialog>
  );
}
