/** Paints a picture on a canvas as `Board.tsx` and `board.css` show it. */

import { FINGER } from "../box.ts";
import type { Picture, Piece } from "../picture.ts";
import { BOARD, CARD } from "../pose.ts";
import { type Brush, newBrush, paintCard, token } from "./drawing.ts";
import { footprint, projected } from "./perspective.ts";

/** A drawing may reach a little past its card. */
const BLEED = 1.1;

export class CanvasBoard {
  readonly #brush: Brush;
  readonly #flat = newBrush(1);
  readonly #raised = newBrush(1);

  constructor(private readonly side: number) {
    this.#brush = newBrush(side);
  }

  paint(picture: Picture): HTMLCanvasElement {
    const brush = this.#brush;
    brush.fillStyle = token("board");
    brush.fillRect(0, 0, this.side, this.side);
    const level = ({ pose }: Piece) => Math.round(pose.lift);
    for (const piece of [...picture].sort((a, b) => level(a) - level(b))) {
      const { lift, tiltX, tiltY } = piece.pose;
      const height = lift + (Math.abs(tiltX) + Math.abs(tiltY)) / 5;
      brush.save();
      if (height > 0) this.#raise(piece, height);
      else this.#lay(piece);
      brush.restore();
    }
    return brush.canvas;
  }

  #pixels(units: number): number {
    return units * this.side / BOARD;
  }

  #lay(piece: Piece): void {
    const { x, y, turn, size } = piece.pose;
    this.#brush.translate(this.#pixels(x), this.#pixels(y));
    this.#brush.rotate(turn * Math.PI / 180);
    paintAboutOrigin(this.#brush, piece, this.#pixels(CARD * size / 100));
  }

  #raise(piece: Piece, height: number): void {
    const { x, y, turn, size, lift, tiltX, tiltY } = piece.pose;
    const [brush, flat, raised] = [this.#brush, this.#flat, this.#raised];
    const hundredth = this.side / 100;
    // Painted as large as its nearness makes it, so that it stays sharp.
    const nearness = 1 / (1 - lift * 0.003);
    const cardSide = this.#pixels(CARD * size / 100) * nearness;
    const side = flat.canvas.width = flat.canvas.height = Math.ceil(cardSide * BLEED);
    flat.translate(side / 2, side / 2);
    paintAboutOrigin(flat, piece, cardSide, { edge: piece.card !== FINGER });

    const eye = new DOMMatrix();
    eye.m34 = -1 / this.side;
    const matrix = new DOMMatrix().translate(this.#pixels(x), this.#pixels(y)).multiply(eye)
      .translate(0, 0, lift * 0.3 * hundredth).rotate(tiltX, 0, 0).rotate(0, tiltY, 0)
      .rotate(turn).scale(1 / nearness).translate(-side / 2, -side / 2);
    const box = footprint(matrix, side, this.side);
    Object.assign(raised.canvas, { width: box.width, height: box.height });
    raised.putImageData(projected(flat.getImageData(0, 0, side, side), matrix, box), 0, 0);

    brush.shadowColor = token("card-shadow");
    brush.shadowOffsetX = height * 0.05 * hundredth;
    brush.shadowOffsetY = height * 0.08 * hundredth;
    brush.shadowBlur = height * 0.024 * hundredth;
    brush.drawImage(raised.canvas, box.x, box.y);
  }
}

function paintAboutOrigin(brush: Brush, piece: Piece, side: number, { edge = false } = {}): void {
  brush.scale(side / 100 * (piece.pose.mirror ? -1 : 1), side / 100);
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
