/** Draws a picture. Sizes are shares of the board, so it is the same on every screen. */

import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../browser/text.ts";
import { cardName, drawingOf, FINGER, paintOf } from "./box.ts";
import type { Ids, Picture, Piece } from "./picture.ts";
import { CARD } from "./pose.ts";

type Props = { picture: Picture; selection?: Ids; moving?: Ids; children?: ComponentChildren };

export function Board({ picture, selection, moving = selection, children }: Props) {
  const cards = picture.map(({ card }) => card);
  const label = useMemo(
    () => t("pictures.picture", { cards: cards.map(cardName).join(", ") }),
    [cards.join(), t("pictures.picture")],
  );
  // Preact passes over an element that it has seen before, so a drag redraws only what it moves.
  const drawn = useMemo(() => new WeakMap<Piece, VNode>(), [selection, moving]);
  const draw = (piece: Piece) => {
    const { id } = piece;
    const element = drawn.get(piece) ??
      <Laid key={id} piece={piece} selected={selection?.has(id)} moving={moving?.has(id)} />;
    drawn.set(piece, element);
    return element;
  };
  return (
    <div class="board">
      <div class="pieces" role="img" aria-label={cards[0] ? label : t("pictures.picture.empty")}>
        {picture.map(draw)}
      </div>
      {children}
    </div>
  );
}

function Laid({ piece, selected, moving }: { piece: Piece; selected?: boolean; moving?: boolean }) {
  return useMemo(() => {
    const { id, card, colour, pose: { x, y, turn, size, mirror, lift, tiltX, tiltY } } = piece;
    const share = (units: number) => `${units / CARD * 100 - 50}%`;
    // A tilted card stands on one edge, so its middle is off the table too.
    const height = lift + (Math.abs(tiltX) + Math.abs(tiltY)) / 5;
    const depth = height
      ? `perspective(100cqw) translateZ(${lift * 0.3}cqw) rotateX(${tiltX}deg) rotateY(${tiltY}deg)`
      : "";
    return (
      <div
        class={card === FINGER ? "piece finger" : "piece"}
        data-card={card}
        data-selected={selected || undefined}
        data-moving={moving || undefined}
        data-raised={height > 0 || undefined}
        style={{
          transform: `translate(${share(x)}, ${share(y)})`,
          zIndex: Math.round(lift),
          "--height": height,
        }}
      >
        <svg
          viewBox="0 0 100 100"
          // Or restacking, which moves elements, would play it again.
          onAnimationEnd={({ currentTarget }) => currentTarget.classList.add("landed")}
          style={{ transform: `${depth} rotate(${turn}deg) scale(${size / 100})` }}
        >
          <rect class="glass" x="1" y="1" width="98" height="98" rx="9" stroke-width={70 / size} />
          <use
            href={drawingOf(card)}
            class={mirror ? "mirrored" : undefined}
            data-ink={id}
            {...paintOf(card, colour, size)}
          />
        </svg>
      </div>
    );
  }, [piece, selected, moving]);
}

/** One card's drawing by itself. */
export function CardFace({ card }: { card: string }) {
  return (
    <svg class="card-face" viewBox="0 0 100 100" aria-hidden="true">
      <use href={drawingOf(card)} {...paintOf(card, null, 60)} />
    </svg>
  );
}
