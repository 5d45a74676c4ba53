/** Where a player chooses an animal and a colour. Each tap takes effect at once. */

import { Check, X } from "lucide";
import { useId } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { MessageKey } from "../protocol.gen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { reported } from "../ui/Toast.tsx";
import { chosenFaces, type Face, type SheetProps } from "./index.tsx";

const ANIMALS = Array.from({ length: 16 }, (_, avatar) => avatar);
/** Round the rainbow. */
const COLOURS = [10, 2, 8, 7, 5, 9, 13, 1, 6, 15, 0, 14, 3, 12, 4, 11];

export function FaceSheet({ session, room, seat, close }: SheetProps) {
  const group = useId();
  const asked = session.latest("choose_face");
  const { avatar, colour } = asked?.seat === seat.id ? asked : seat;
  const rivals = room.seats.filter((other) =>
    !other.bot && other.id !== seat.id && other.avatar === avatar
  );

  function choose(face: Face) {
    const own: Record<string, Face> = room.you.seats[0] === seat.id ? { "": face } : {};
    chosenFaces.value = { ...chosenFaces.value, [`:${seat.name}`]: face, ...own };
    reported(session.ask({ type: "choose_face", seat: seat.id, ...face }));
  }

  return (
    <Dialog title={t("face.title")} class="face-sheet" onClose={close}>
      <div class="face-mirror">
        <Avatar key={avatar} seat={{ ...seat, avatar, colour }} />
        <bdi title={seat.name}>{seat.name}</bdi>
      </div>
      <div class="face-animals" role="radiogroup" aria-label={t("face.animal")}>
        {ANIMALS.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name={`${group}-animal`}
              aria-label={t(`face.animal.${each}` as MessageKey)}
              checked={each === avatar}
              onChange={() => choose({ avatar: each, colour })}
            />
            <Avatar seat={{ ...seat, avatar: each, colour }} />
          </label>
        ))}
      </div>
      <div class="face-colours" role="radiogroup" aria-label={t("face.colour")}>
        {COLOURS.map((each) => {
          const rival = rivals.find((other) => other.colour === each);
          const name = t(`face.colour.${each}` as MessageKey);
          const label = rival ? t("face.taken", { colour: name, name: rival.name }) : name;
          return (
            <label key={each} title={label}>
              <input
                type="radio"
                name={`${group}-colour`}
                aria-label={label}
                checked={each === colour}
                disabled={rival !== undefined}
                onChange={() => choose({ avatar, colour: each })}
              />
              <span style={{ background: `var(--face-${each})` }}>
                {(rival || each === colour) && <Icon of={rival ? X : Check} />}
              </span>
            </label>
          );
        })}
      </div>
      <Button look="main" onClick={close}>{t("face.done")}</Button>
    </Dialog>
  );
}
