/** The button that opens a game's practice table, and the screen that it fills. */

import { ArrowLeft, Shapes } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { WithPlayScreens } from "../games/fetching.tsx";
import { type GameName, screensOf } from "../games/screens.ts";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";

export function PracticeButton({ game, look }: { game: GameName; look?: "quiet" }) {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [open]);
  if (!screensOf(game).practice) return null;
  return (
    <>
      <Button look={look} icon={look ? undefined : Shapes} onClick={() => setOpen(true)}>
        {t("practise")}
      </Button>
      {open && (
        <dialog
          ref={dialog}
          class="playing practice"
          aria-label={t("practice")}
          onClose={() => setOpen(false)}
        >
          <div class="bar">
            <IconButton
              icon={ArrowLeft}
              label={t("back")}
              onClick={() => dialog.current?.close()}
            />
            <h2 class="bar-middle">{t("practice")}</h2>
          </div>
          <div class="surface">
            <div class="felt">
              <WithPlayScreens tag={game}>
                {({ Practice }) => Practice && <Practice />}
              </WithPlayScreens>
            </div>
          </div>
        </dialog>
      )}
    </>
  );
}
