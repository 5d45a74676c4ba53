/** Opens the print-and-play dialog, which is downloaded only then. */

import { Printer } from "lucide";
import { useState } from "preact/hooks";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { reported } from "../ui/Toast.tsx";

export function PrintButton({ room }: { room?: RoomView }) {
  const [opened, setOpened] = useState<typeof import("./PrintDialog.tsx") | null>(null);
  const open = () =>
    reported(
      fetchPart("printing", import("./PrintDialog.tsx")).then(setOpened).then(() => null, () =>
        "unreachable"),
    );
  return (
    <>
      <Button look="quiet" icon={Printer} onClick={open}>{t("print.title")}</Button>
      {opened && <opened.PrintDialog room={room} onClose={() => setOpened(null)} />}
    </>
  );
}
