/** The way into the host's report, which is fetched only when it is wanted. */

import { ClipboardList } from "lucide";
import { useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Later } from "../ui/Later.tsx";
import { ownsRoom } from "../ui/seats.ts";
import { lastFinished } from "./AlbumDoors.tsx";

/** For the room's owner, once the evening has had a game. */
export function LessonReport({ room }: { room: RoomView }) {
  const due = ownsRoom(room) && lastFinished(room) >= room.evening_from;
  return due ? <ReportButton code={room.code} /> : null;
}

/** Without `game`, it opens on the whole lesson. */
export function ReportButton({ code, game }: { code: string; game?: number }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon={ClipboardList} onClick={() => setOpen(true)}>{t("report")}</Button>
      {open && (
        <Dialog title={t("report")} class="report-sheet" onClose={close}>
          <Later load={() => fetchPart("report", import("../report/Report.tsx"))}>
            {({ Report }) => <Report code={code} game={game} onDone={close} />}
          </Later>
        </Dialog>
      )}
    </>
  );
}
