/** Paints the whole album as one picture: postcards pinned up under the day's date. */

import { t } from "../browser/text.ts";
import { readPicture } from "../pictures/picture.ts";
import { type Brush, newBrush, nextTask, token } from "../pictures/replay/drawing.ts";
import { asPng, font, Postcard } from "../pictures/replay/postcard.ts";
import type { Album } from "../protocol.gen.ts";
import { byline, dayOf, entriesOf, type Entry, nameIn } from "./entries.ts";
import { BORDER, CELL, posterLayout } from "./poster_layout.ts";

const RAYS = 24;

export async function makePoster(album: Album, progress: (share: number) => void): Promise<Blob> {
  const entries = entriesOf(album, [...album.games].reverse());
  const { columns, width, height, heading, scale } = posterLayout(entries.length);
  const brush = newBrush(Math.floor(width * scale), Math.floor(height * scale));
  brush.scale(scale, scale);
  brush.textAlign = "center";
  paintWall(brush, width, height);
  const count = t("album.pictures", { count: entries.length });
  brush.fillStyle = token("gold");
  await write(brush, t("album.title"), width / 2, heading * 0.52, heading * 0.38, width);
  brush.fillStyle = token("cream");
  await write(brush, `${dayOf(album)} · ${count}`, width / 2, heading * 0.78, heading / 7, width);
  for (const [n, entry] of entries.entries()) {
    progress(n / entries.length);
    await nextTask();
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, entries.length - row * columns);
    brush.save();
    brush.translate(
      width / 2 + (n % columns - (inRow - 1) / 2) * CELL.width,
      heading + row * CELL.height + 290,
    );
    brush.rotate((n * 0.618 % 1 - 0.5) * 0.07);
    await paintCard(brush, entry, scale);
    brush.restore();
  }
  return asPng(brush.canvas);
}

function paintWall(brush: Brush, width: number, height: number): void {
  brush.fillStyle = token("table");
  brush.fillRect(0, 0, width, height);
  brush.fillStyle = "rgb(255 255 255 / 0.05)";
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = 2 * Math.PI * ray / RAYS;
    brush.beginPath();
    brush.moveTo(width / 2, height / 2);
    brush.arc(width / 2, height / 2, width + height, angle, angle + Math.PI / RAYS);
    brush.fill();
  }
  brush.strokeStyle = token("gold");
  brush.lineWidth = BORDER / 2;
  brush.strokeRect(0, 0, width, height);
}

/** About its middle. */
async function paintCard(brush: Brush, entry: Entry, scale: number): Promise<void> {
  const { game, hung, fans: { length: count } } = entry;
  const clue = [byline(entry), ...count ? [t("album.likes", { count })] : []].join(" · ");
  const postcard = await Postcard.of({ clue, answer: hung.answer }, scale);
  rounded(brush, "ink", -246, -288, 492, 588, 30);
  brush.save();
  rounded(brush, "cream", -240, -282, 480, 564, 24);
  brush.clip();
  brush.drawImage(postcard.show(readPicture(hung.picture)).canvas, -240, -282, 480, 564);
  brush.restore();
  const [guess] = hung.guesses;
  if (!guess) return;
  brush.rotate(-0.03);
  rounded(brush, "ink", -214, 278, 428, 92, 28);
  rounded(brush, "gold", -209, 283, 418, 78, 23);
  brush.fillStyle = token("ink");
  await write(brush, t("album.guess", guess), 0, 322, 32, 390);
  await write(brush, nameIn(game, guess.seat), 0, 350, 20, 390);
}

function rounded(brush: Brush, colour: string, ...box: [number, number, number, number, number]) {
  brush.fillStyle = token(colour);
  brush.beginPath();
  brush.roundRect(...box);
  brush.fill();
}

async function write(brush: Brush, text: string, x: number, y: number, size: number, room: number) {
  await document.fonts.load(font(size), text).catch(() => {});
  brush.font = font(size);
  brush.font = font(Math.min(size, size * room / brush.measureText(text).width));
  brush.fillText(text, x, y);
}
