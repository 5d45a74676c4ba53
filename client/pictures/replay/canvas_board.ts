/** Paints a picture on a canvas as `Board.tsx` and `board.css` show it. */

import { FINGER } from "../box.ts";
import { type Picture, type Piece, sharedHinge } from "../picture.ts";
import { BOARD, CARD } from "../pose.ts";
import { transformOf } from "../transform.ts";
import { type Brush, newBrush, paintCard, token } from "./drawing.ts";
import { footprint, projected } from "./perspective.ts";

/** A drawing may reach a little past its card. */
const BLEED = 1.1;

export class CanvasBoard {
  readonly #brush: Brush;
  readonly #flat = newBrush(1);
  readonly #raised = newBrush(1);
  readonly #cardSide: number;

  constructor(private readonly side: number) {
    this.#brush = newBrush(side);
    this.#cardSide = side * CARD / BOARD;
  }

  paint(picture: Picture): HTMLCanvasElement {
    const brush = this.#brush;
    brush.fillStyle = token("board");
    brush.fillRect(0, 0, this.side, this.side);
    for (const piece of picture) {
      const hinge = sharedHinge(picture, piece);
      const { place, shape, height } = transformOf(
        piece.pose,
        this.side,
        "px",
        hinge,
        piece.stretch,
      );
      const matrix = new DOMMatrix(`${place} ${shape}`);
      brush.save();
      if (height > 0) this.#raise(piece, matrix, height);
      else {
        brush.setTransform(matrix);
        paintAboutOrigin(brush, piece, this.#cardSide);
      }
      brush.restore();
    }
    return brush.canvas;
  }

  #raise(piece: Piece, matrix: DOMMatrix, height: number): void {
    const [brush, flat, raised] = [this.#brush, this.#flat, this.#raised];
    // Painted as large as its size and its nearness make it, so that it stays sharp.
    const zoom = piece.pose.size / 100 / matrix.m44;
    const side = flat.canvas.width = flat.canvas.height = Math.ceil(this.#cardSide * zoom * BLEED);
    flat.translate(side / 2, side / 2);
    paintAboutOrigin(flat, piece, this.#cardSide * zoom, { edge: piece.card !== FINGER });

    const fromFlat = matrix.scale(1 / zoom).translate(-side / 2, -side / 2);
    const box = footprint(fromFlat, side, this.side);
    Object.assign(raised.canvas, { width: box.width, height: box.height });
    raised.putImageData(projected(flat.getImageData(0, 0, side, side), fromFlat, box), 0, 0);

    const hundredth = this.side / 100;
    brush.shadowColor = token("card-shadow");
    brush.shadowOffsetX = height * 0.05 * hundredth;
    brush.shadowOffsetY = height * 0.08 * hundredth;
    brush.shadowBlur = height * 0.024 * hundredth;
    brush.drawImage(raised.canvas, box.x, box.y);
  }
}

function paintAboutOrigin(brush: Brush, piece: Piece, side: number, { edge = false } = {}): void {
  brush.scale(side / 100, side / 100);
  brush.translate(-50, -50);
  if (edge) {
    brush.strokeStyle = token("card-edge-clear");
    brush.lineWidth = 70 / piece.pose.size;
    brush.beginPath();
    brush.roundRect(1, 1, 98, 98, 9);
    brush.stroke();
  }
  paintCard(brush, piece);
}
