/** Somebody else's picture, which follows their hands. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../browser/text.ts";
import type { Session } from "../../net/session.ts";
import { Board } from "../../pictures/Board.tsx";
import { cardName } from "../../pictures/box.ts";
import { readPicture } from "../../pictures/picture.ts";
import { Playback } from "../../pictures/playback.ts";
import type { Imagine } from "../../protocol.gen.ts";

type Scene = Pick<Imagine.Acting, "picture" | "arranged_at">;
type Props = { session: Session; round: number; scene: Scene; children?: ComponentChildren };

/** Sorted, so that a screen reader speaks when a card comes or goes and not when one is restacked. */
export function spoken(scene: Scene): string {
  const cards = readPicture(scene.picture).map(({ card }) => cardName(card)).sort();
  return cards.length > 0 ? t("pictures.picture", { cards: cards.join(", ") }) : "";
}

export function LivePicture({ session, round, scene, children }: Props) {
  const playback = useMemo(() => new Playback(readPicture(scene.picture)), []);
  useLayoutEffect(() => session.watch((frame) => frame.round === round && playback.moving(frame)), [
    round,
  ]);
  useLayoutEffect(() => () => playback.stop(), []);
  const arrangement = useMemo(() => JSON.stringify([scene.arranged_at, scene.picture]), [scene]);
  useLayoutEffect(() => playback.arranged(readPicture(scene.picture), scene.arranged_at), [
    arrangement,
  ]);
  return (
    <Board picture={playback.picture.value} moving={playback.lively.value}>
      {children}
    </Board>
  );
}
