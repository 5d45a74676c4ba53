/** Offers the host of a full room, or a teacher, the way to play that suits it. */

import { X } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { type AnySettings, screensOf } from "../games/screens.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";

const FROM_PEOPLE = 5;

type Props = { room: RoomView; settings: AnySettings; change(settings: AnySettings): void };

export function Suggestion({ room, settings, change }: Props) {
  const [declined, setDeclined] = useState<string | null>(null);
  const [taken, setTaken] = useState<{ name: string; settings: string } | null>(null);
  const people = room.seats.filter((seat) => !seat.bot).length;
  const crowd = people >= FROM_PEOPLE || room.classroom !== null;
  const better = crowd && screensOf(settings.game).suggest?.(settings, room);
  if (!better || better.name === declined) {
    // On a phone the setting itself is out of sight.
    const stands = taken?.settings === JSON.stringify(settings);
    return stands ? <p class="suggestion" role="status">{t("suggest.taken", taken)}</p> : null;
  }
  const name = t(better.name);
  function take(settings: AnySettings) {
    setTaken({ name, settings: JSON.stringify(settings) });
    change(settings);
  }
  return (
    <div class="suggestion">
      <p role="status">{t(room.classroom ? "suggest.in_class" : better.why)}</p>
      <Button onClick={() => take(better.settings)}>{t("suggest.take", { name })}</Button>
      <IconButton icon={X} label={t("suggest.decline")} onClick={() => setDeclined(better.name)} />
    </div>
  );
}
