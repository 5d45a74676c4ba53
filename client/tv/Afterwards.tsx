/** Sets the album's highlights beside a game's ending, and then takes turns with it. */

import type { ComponentChildren } from "preact";
import { useAlbum } from "../album/use_album.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Highlights } from "./Highlights.tsx";
import { Slideshow, useSlide } from "./Slideshow.tsx";
import { StarLeaders } from "./Tonight.tsx";

/** `settled` says that the podium has been given, and so the wing may fill. */
type Props = { room: RoomView; settled: boolean; children: ComponentChildren };

export function Afterwards({ room, settled, children }: Props) {
  const { album } = useAlbum(room);
  const slide = useSlide(album);
  return (
    <>
      {/* It is only hidden, or the winner would be announced all over again. */}
      <div style={{ visibility: slide ? "hidden" : undefined }}>
        {children}
        {settled && <Highlights album={album} />}
        {settled && <StarLeaders room={room} most={6} />}
      </div>
      {slide && <Slideshow room={room} slide={slide} />}
    </>
  );
}
