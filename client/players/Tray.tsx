/** The reactions to choose from. They lie over the bar, so that the table stays in view. */

import { X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/text.ts";
import type { Reaction } from "../protocol.gen.ts";
import { Art } from "../ui/Art.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { loadReactionArt } from "./art.ts";
import type { SheetProps } from "./index.tsx";

const KINDS: Reaction["kind"][] = ["heart", "laugh", "wow", "star", "party", "flower"];
/** Long enough to tap again. */
const LINGERS_MS = 2000;

export function Tray({ session, room, seat, close }: SheetProps) {
  const tray = useRef<HTMLDivElement>(null);
  const [taps, setTaps] = useState(0);
  const hushed = room.hushed.includes(seat.id);
  const [openedHushed] = useState(hushed);

  useEffect(() => {
    loadReactionArt();
    const away = ({ target }: Event) =>
      tray.current?.parentElement?.contains(target as Node) || close();
    const escape = ({ key }: KeyboardEvent) => key === "Escape" && close();
    addEventListener("pointerdown", away, true);
    addEventListener("keydown", escape);
    return () => {
      removeEventListener("pointerdown", away, true);
      removeEventListener("keydown", escape);
    };
  }, []);
  useEffect(() => {
    if (hushed && !openedHushed) close();
  }, [hushed]);
  useEffect(() => {
    if (taps === 0 && !hushed) return;
    const timer = setTimeout(close, LINGERS_MS);
    return () => clearTimeout(timer);
  }, [taps, hushed]);

  return (
    <div ref={tray} class="react-tray" role="group" aria-label={t("reactions")}>
      {hushed && <p role="alert">{t("react.hushed")}</p>}
      {!hushed && KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-label={t(`react.${kind}`)}
          title={t(`react.${kind}`)}
          onClick={({ detail }) => {
            session.perform({ type: "reaction", seat: seat.id, kind });
            // Someone at a keyboard closes it in their own time.
            if (detail > 0) setTaps(taps + 1);
          }}
        >
          <Art name={`reactions-${kind}`} />
        </button>
      ))}
      <IconButton icon={X} label={t("close")} onClick={close} />
    </div>
  );
}
