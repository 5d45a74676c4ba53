/** The button that opens a game's practice table, and the screen that it fills. */

import { ArrowLeft, Shapes } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import { WithPlayScreens } from "../games/fetching.tsx";
import { type GameName, screensOf } from "../games/screens.ts";
import { Button } from "../ui/Button.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { useModal } from "../ui/modal.ts";

export function PracticeButton({ game, look }: { game: GameName; look?: "quiet" }) {
  const [open, setOpen] = useState(false);
  if (!screensOf(game).practice) return null;
  return (
    <>
      <Button look={look} icon={look ? undefined : Shapes} onClick={() => setOpen(true)}>
        {t("practise")}
      </Button>
      {open && (
        <PracticeScreen onClose={() => setOpen(false)}>
          <WithPlayScreens tag={game}>{({ Practice }) => Practice && <Practice />}</WithPlayScreens>
        </PracticeScreen>
      )}
    </>
  );
}

function PracticeScreen({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  const { ref, close } = useModal();
  return (
    <dialog ref={ref} class="playing practice" aria-label={t("practice")} onClose={onClose}>
      <div class="bar">
        <IconButton icon={ArrowLeft} label={t("back")} onClick={close} />
        <h2 class="bar-middle">{t("practice")}</h2>
      </div>
      <div class="surface">
        <div class="felt">{children}</div>
      </div>
    </dialog>
  );
}
