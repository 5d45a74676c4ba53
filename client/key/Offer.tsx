/** Offers the key to a host who has a pack, until they have answered once. It covers nothing. */

import { KeyRound } from "lucide";
import { t } from "../browser/text.ts";
import { Button } from "../ui/Button.tsx";
import { noteOffered, standing } from "./keyring.ts";
import { wish } from "./wish.ts";

export function KeyOffer() {
  if (standing.value !== "to_offer") return null;
  return (
    <div class="heads-up">
      <span role="status">{t("key.offer")}</span>
      <Button icon={KeyRound} onClick={() => wish.value = { sheet: "save" }}>
        {t("key.offer.yes")}
      </Button>
      <Button look="quiet" onClick={noteOffered}>{t("key.offer.no")}</Button>
    </div>
  );
}
