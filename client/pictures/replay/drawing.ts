/** Paints a card on a canvas, from the sprite sheet that the board draws it from. */

import { drawingOf, paintOf } from "../box.ts";
import type { Piece } from "../picture.ts";

export type Brush = CanvasRenderingContext2D;
type Paint = Record<string, string | number>;
type Shape = { path: Path2D; paint: Paint };

const shapes = new Map<string, Shape[]>();

/** Its pixels are read back, which is slow from a canvas on the graphics card. */
export function newBrush(width: number, height = width): Brush {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

/** One of the design tokens. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** Paints in a square of 100 units. */
export function paintCard(brush: Brush, { card, colour, pose }: Piece): void {
  if (!shapes.has(card)) shapes.set(card, shapesIn(document.querySelector(drawingOf(card))!, {}));
  brush.lineCap = brush.lineJoin = "round";
  for (const shape of shapes.get(card)!) {
    const paint: Paint = { ...paintOf(card, colour, pose.size), ...shape.paint };
    if (paint.fill !== "none") {
      brush.globalAlpha = Number(paint["fill-opacity"]);
      brush.fillStyle = String(paint.fill);
      brush.fill(shape.path, paint["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
      brush.globalAlpha = 1;
    }
    if (paint.stroke !== "none") {
      brush.strokeStyle = String(paint.stroke);
      brush.lineWidth = Number(paint["stroke-width"]);
      brush.stroke(shape.path);
    }
  }
}

function shapesIn(group: Element, inherited: Paint): Shape[] {
  return [...group.children].flatMap((child) => {
    const own = Object.fromEntries([...child.attributes].map(({ name, value }) => [name, value]));
    const paint = { ...inherited, ...own };
    return own.d ? [{ path: new Path2D(own.d), paint }] : shapesIn(child, paint);
  });
}

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => port1.onmessage = resume).finally(() => port1.close());
}
