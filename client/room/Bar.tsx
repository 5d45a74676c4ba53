/** The bar along the top of every room screen. */

import { BookOpen, Menu as MenuIcon, Volume2, VolumeX } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { muted } from "../browser/sound.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import { ReactButton, reactingSeat } from "../players/index.tsx";
import type { RoomView } from "../protocol.gen.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { lastingIsOpen } from "../ui/Lasting.tsx";
import { isRunning } from "../ui/seats.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { Menu } from "./Menu.tsx";

export function Bar(props: { session: Session; room: RoomView; children?: ComponentChildren }) {
  const { session, room } = props;
  const [open, setOpen] = useState<"menu" | "lesson" | null>(null);
  const close = () => setOpen(null);
  const covered = open !== null || lastingIsOpen.value;
  useEffect(() => {
    if (!covered) return;
    session.lookAway(true);
    return () => session.lookAway(false);
  }, [covered]);
  const seat = reactingSeat(room);
  // One more button would squeeze the headline, and so the table. Mute moves to the menu instead.
  const crowded = seat && isRunning(room);
  const mute = (
    <IconButton
      icon={muted.value ? VolumeX : Volume2}
      label={t(muted.value ? "unmute" : "mute")}
      onClick={() => muted.value = !muted.value}
    />
  );
  return (
    <header class="bar">
      <IconButton icon={MenuIcon} label={t("menu")} onClick={() => setOpen("menu")} />
      <div class="bar-middle">{props.children}</div>
      {room.table && (
        <IconButton
          icon={BookOpen}
          label={t("guide")}
          onClick={() => setOpen("lesson")}
        />
      )}
      {!crowded && mute}
      {seat && <ReactButton session={session} room={room} seat={seat} />}
      {open === "menu" && (
        <Menu session={session} room={room} close={close} tool={crowded && mute} />
      )}
      {open === "lesson" && (
        <Dialog title={t("how_to_play")} onClose={close}>
          <HowToPlay settings={room.settings} />
        </Dialog>
      )}
    </header>
  );
}
