/** The ways into the album, which is fetched only when it is wanted. */

import { Images } from "lucide";
import { fetchPart } from "../browser/parts.ts";
import { t } from "../browser/text.ts";
import type { Session } from "../net/session.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { openLasting } from "../ui/Lasting.tsx";
import { Later, useLater } from "../ui/Later.tsx";
import { mayReadRecords } from "../ui/seats.ts";

function fetchAlbum() {
  return fetchPart("album", import("../album/Album.tsx"), ["album", "pictures"]);
}

/** Opens the evening's album, or one game's, in a sheet that outlasts the screen beneath it. */
export function AlbumButton(props: { session: Session; room: RoomView; game?: number }) {
  const { session, room, game } = props;
  if (!mayReadRecords(room) || (!game && lastFinished(room) < room.evening_from)) return null;
  const open = () =>
    openLasting((close, room) => (
      <Dialog title={t("album")} class="album-sheet" onClose={close}>
        <Later load={fetchAlbum}>
          {({ Album }) => <Album session={session} room={room} game={game} />}
        </Later>
      </Dialog>
    ));
  return <Button icon={Images} onClick={open}>{t(game ? "history.pictures" : "album")}</Button>;
}

/** On the end screen. If it cannot be fetched, the button there says so. */
export function AlbumOnShow(props: { session: Session; room: RoomView }) {
  const part = useLater(fetchAlbum);
  return typeof part === "string" || !mayReadRecords(props.room)
    ? null
    : <part.AlbumOnShow {...props} />;
}

export function lastFinished({ game_number, table }: RoomView): number {
  return table && !table.scores.winners ? game_number - 1 : game_number;
}
