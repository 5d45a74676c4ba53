/** Draws a picture. Sizes are shares of the board, so it is the same on every screen. */

import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../browser/text.ts";
import { cardName, drawingOf, FINGER, paintOf } from "./box.ts";
import { type Ids, type Picture, type Piece, sharedHinge } from "./picture.ts";
import { type Hinge, transformOf } from "./transform.ts";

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
    const hinge = sharedHinge(picture, piece);
    const state = { selected: selection?.has(id), moving: moving?.has(id) };
    // A hinge depends on the other pieces too.
    if (hinge) return <Laid key={id} piece={piece} hinge={hinge} {...state} />;
    const element = drawn.get(piece) ?? <Laid key={id} piece={piece} {...state} />;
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

type LaidProps = { piece: Piece; hinge?: Hinge; selected?: boolean; moving?: boolean };

function Laid({ piece, hinge, selected, moving }: LaidProps) {
  return useMemo(() => {
    const { id, card, colour, pose } = piece;
    const { place, shape, height } = transformOf(pose, 100, "cqw", hinge);
    return (
      <div
        class={card === FINGER ? "piece finger" : "piece"}
        data-card={card}
        data-selected={selected || undefined}
        data-moving={moving || undefined}
        data-raised={height > 0 || undefined}
        style={{
          transform: `${place} translate(-50%, -50%)`,
          "--height": height,
        }}
      >
        <svg
          viewBox="0 0 100 100"
          // Or restacking, which moves elements, would play it again.
          onAnimationEnd={({ currentTarget }) => currentTarget.classList.add("landed")}
          style={{ transform: shape }}
        >
          <rect
            class="glass"
            x="1"
            y="1"
            width="98"
            height="98"
            rx="9"
            stroke-width={70 / pose.size}
          />
          <use
            href={drawingOf(card)}
            data-ink={id}
            {...paintOf(card, colour, pose.size)}
          />
        </svg>
      </div>
    );
  }, [piece, hinge?.x, hinge?.y, hinge?.eye, selected, moving]);
}

/** One card's drawing by itself. */
export function CardFace({ card }: { card: string }) {
  return (
    <svg class="card-face" viewBox="0 0 100 100" aria-hidden="true">
      <use href={drawingOf(card)} {...paintOf(card, null, 60)} />
    </svg>
  );
}
