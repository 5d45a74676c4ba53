/** The four ways to play Invisible, as tiles. */

import { t } from "../../browser/text.ts";
import { CardFace } from "../../pictures/Board.tsx";
import type { Invisible } from "../../protocol.gen.ts";
import { Art } from "../../ui/Art.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import type { SettingsProps } from "../contract.ts";

const CARDS_A_CHARACTER = 32;

export function deckSize({ characters }: Invisible.Settings): number {
  return CARDS_A_CHARACTER * (characters === "both" ? 2 : 1);
}

export function Ways({ room, settings, change }: SettingsProps<Invisible.Settings>) {
  const back = <Art name="invisible-back" />;
  const pictures = {
    normal: [back, <Art key="hat" name="invisible-tokens-hat" />],
    everyone: [1, 2, 0].map((avatar) => (
      <Avatar
        key={avatar}
        seat={{ id: 0, avatar, bot: null }}
      />
    )),
    burning: [back, <CardFace key="flame" card="flame" />],
    risk: [back, <CardFace key="runner" card="running-person" />],
  };
  const nothingToDeal = settings.variant === "burning" &&
    (settings.cards ?? deckSize(settings)) <= room.seats.length;
  return (
    <>
      <Choice
        label={t("invisible.setting.variant")}
        value={settings.variant}
        options={(["normal", "everyone", "burning", "risk"] as const).map((value) => ({
          value,
          label: t(`invisible.variant.${value}`),
          hint: t(`invisible.variant.${value}.hint`),
          picture: <div class="fan">{pictures[value]}</div>,
        }))}
        onChange={change &&
          ((variant: Invisible.Settings["variant"]) => change({ ...settings, variant }))}
      />
      {nothingToDeal && <p class="problem" role="alert">{t("refused.too_few_cards")}</p>}
      {nothingToDeal && change && (
        <Button onClick={() => change({ ...settings, characters: "both", cards: null })}>
          {t("invisible.use_both")}
        </Button>
      )}
    </>
  );
}
