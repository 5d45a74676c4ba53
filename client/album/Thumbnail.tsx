/** A picture in a long list. It is drawn only near the screen, and moves only on it. */

import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, labelOf } from "../pictures/Board.tsx";
import { idsOf, readPicture } from "../pictures/picture.ts";
import type { Piece } from "../protocol.gen.ts";

export function Thumbnail({ pieces }: { pieces: readonly Piece[] }) {
  const element = useRef<HTMLDivElement>(null);
  const picture = useMemo(() => readPicture(pieces), [pieces]);
  const all = useMemo(() => idsOf(picture), [picture]);
  const near = useWithin(element, "60%", true);
  const seen = useWithin(element, "0%", near && picture.some(({ loop }) => loop));
  return (
    <div ref={element}>
      {near
        ? <Board picture={picture} held={seen ? undefined : all} />
        : <div class="board" role="img" aria-label={labelOf(picture)} />}
    </div>
  );
}

function useWithin(
  element: RefObject<Element | null>,
  rootMargin: string,
  wanted: boolean,
): boolean {
  const [within, setWithin] = useState(false);
  useEffect(() => {
    if (!wanted) return setWithin(false);
    const observer = new IntersectionObserver(
      (changes) => setWithin(changes[changes.length - 1]!.isIntersecting),
      { root: element.current!.closest("dialog, main"), rootMargin },
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [wanted]);
  return within;
}
