/** Sets the album's highlights beside a game's ending, and then takes turns with it. */

import type { ComponentChildren } from "preact";
import { useAlbum } from "../album/use_album.ts";
import type { Album, RoomView } from "../protocol.gen.ts";
import { Highlights } from "./Highlights.tsx";
import { Slideshow, useSlide } from "./Slideshow.tsx";
import { anyStars, StarLeaders } from "./Tonight.tsx";
import { useTurn } from "./use_turn.ts";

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
        {settled && <LeftWing room={room} album={album} />}
      </div>
      {slide && <Slideshow room={room} slide={slide} />}
    </>
  );
}

/** The highlights, if there are any, take turns with tonight's stars. */
function LeftWing({ room, album }: { room: RoomView; album: Album | null }) {
  const starsTurn = useTurn() % 2 === 1 && anyStars(room);
  return (
    <>
      {!starsTurn && <Highlights room={room} album={album} />}
      <StarLeaders room={room} most={6} />
    </>
  );
}
