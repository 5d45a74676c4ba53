/** Sets the album's highlights beside a game's ending, and then takes turns with it. */

import type { ComponentChildren } from "preact";
import { useAlbum } from "../album/use_album.ts";
import type { RoomView } from "../protocol.gen.ts";
import { Highlights } from "./Highlights.tsx";
import { Slideshow, useSlide } from "./Slideshow.tsx";

export function Afterwards({ room, children }: { room: RoomView; children?: ComponentChildren }) {
  const { album } = useAlbum(room);
  const slide = useSlide(album);
  return (
    <>
      {/* It is only hidden, or the winner would be announced all over again. */}
      <div style={{ visibility: slide ? "hidden" : undefined }}>
        {children}
        <Highlights album={album} />
      </div>
      {slide && <Slideshow room={room} slide={slide} />}
    </>
  );
}
