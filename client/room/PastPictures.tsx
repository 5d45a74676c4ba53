/** The way to an earlier game's gallery, which that game's own screens show. */

import { Images } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../browser/address.ts";
import { language, listed, refusalText, t } from "../browser/text.ts";
import { WithPlayScreens } from "../games/fetching.tsx";
import { callServer, refusalOf } from "../net/http.ts";
import type { GameResult } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { openLasting } from "../ui/Lasting.tsx";

export function PastPictures({ result, title }: { result: GameResult; title: string }) {
  const { game, number, cast } = result;
  const names = (seats: readonly number[]) =>
    listed(seats.flatMap((seat) => cast.find(({ id }) => id === seat)?.name ?? []));
  const open = () =>
    openLasting((close, room) => (
      <Dialog title={title} onClose={close}>
        {/* Here and not in the list, since only one game's styles apply at a time. */}
        <WithPlayScreens tag={game}>
          {({ Gallery }) =>
            Gallery && (
              <Fetched path={`${gamePath(room.code, number)}/gallery?language=${language.value}`}>
                {(gallery) => (
                  <Gallery room={room} number={number} gallery={gallery} names={names} />
                )}
              </Fetched>
            )}
        </WithPlayScreens>
      </Dialog>
    ));
  return <Button icon={Images} onClick={open}>{t("history.pictures")}</Button>;
}

/** Only the game knows its gallery's type. */
function Fetched(
  { path, children }: { path: string; children(gallery: never): ComponentChildren },
) {
  const [gallery, setGallery] = useState<unknown>();
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => {
    callServer<unknown>(path).then(setGallery, (error) => setRefusal(refusalOf(error).code));
  }, []);
  if (refusal) return <p class="problem" role="alert">{refusalText(refusal)}</p>;
  if (!gallery) return <p class="hint" role="status">{t("loading")}</p>;
  return <div class="gallery">{children(gallery as never)}</div>;
}
