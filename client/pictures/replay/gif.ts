/**
 * Makes a looping GIF of a film. It is small because it has one palette, and each frame holds
 * only the pixels that have changed. Frames are encoded as they are painted, so none is kept.
 */

// @ts-types="./gifenc.d.ts"
import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { longestLoop, loopedAt } from "../loops.ts";
import type { Picture } from "../picture.ts";
import { type Brush, nextTask } from "./drawing.ts";
import { type Film, OPENING_MS } from "./film.ts";
import { type Caption, Postcard } from "./postcard.ts";

const FRAME_MS = 70;
/** A longer film is sped up. */
const LONGEST_MS = 9000;
const CLOSING_MS = 2400;
const COLOURS = 96;
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;
const PALETTE_FRAMES = 12;
const PALETTE_STRIDE = 7;

type Frame = { picture: Picture; delay: number };
/** One frame of a GIF, which is painted only when its turn comes. */
export type Still = { paint(): Brush; delay: number };

export async function makeGif(
  caption: Caption,
  film: Film,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const postcard = await Postcard.of(caption);
  const stills = framesOf(film)
    .map(({ picture, delay }) => ({ paint: () => postcard.show(picture), delay }));
  return encodeGif(stills, progress, signal);
}

/** Lets the page draw and answer between frames. `progress` goes from 0 to 1. */
export async function encodeGif(
  frames: readonly Still[],
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const every = Math.ceil(frames.length / PALETTE_FRAMES);
  const samples = frames.filter((_, n) => n % every === 0);
  let painted = 0;

  async function paint(frame: Still): Promise<ImageData> {
    progress(painted++ / (samples.length + frames.length));
    await nextTask();
    signal.throwIfAborted();
    const brush = frame.paint();
    return brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
  }

  const colours: number[] = [];
  for (const frame of samples) {
    const pixels = new Int32Array((await paint(frame)).data.buffer);
    for (let n = 0; n < pixels.length; n += PALETTE_STRIDE) colours.push(pixels[n]!);
  }
  const palette = quantize(new Uint8ClampedArray(Int32Array.from(colours).buffer), COLOURS);
  const changes = changesIn(palette);
  const gif = GIFEncoder();
  for (const [n, frame] of frames.entries()) {
    const image = await paint(frame);
    gif.writeFrame(changes(image), image.width, image.height, {
      palette: n === 0 ? Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]) : undefined,
      delay: frame.delay,
      dispose: LEAVE_IN_PLACE,
      transparent: n > 0,
      transparentIndex: UNCHANGED,
    });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

function framesOf(film: Film): Frame[] {
  const count = Math.ceil(Math.min(film.length, LONGEST_MS) / FRAME_MS);
  // A chat shows the first frame until it is tapped, so the finished picture opens the loop too.
  const frames: Frame[] = [{ picture: film.ending, delay: OPENING_MS }];
  for (let n = 0; n < count; n++) {
    const picture = loopedAt(film.at(film.length * n / count), n * FRAME_MS);
    const last = frames.at(-1)!;
    if (picture === last.picture) last.delay += FRAME_MS;
    else frames.push({ picture, delay: FRAME_MS });
  }
  return [...frames, ...holding(film.ending, CLOSING_MS, count * FRAME_MS)];
}

/** Shows a picture for a while, which is at least one round of its loops. They are `from` ms in. */
export function holding(picture: Picture, ms: number, from = 0): Frame[] {
  const longest = longestLoop(picture);
  if (longest === 0) return [{ picture, delay: ms }];
  return Array.from({ length: Math.ceil(Math.max(ms, longest) / FRAME_MS) }, (_, n) => (
    { picture: loopedAt(picture, from + n * FRAME_MS), delay: FRAME_MS }
  ));
}

/** Gives a function that turns each next image into places in the palette, or UNCHANGED. */
function changesIn(palette: Palette): (image: ImageData) => Uint8Array {
  const places = new Map<number, number>();
  let before: Int32Array | undefined;
  return ({ data }) => {
    const pixels = new Int32Array(data.buffer);
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let n = 0; n < pixels.length; n++) {
      const pixel = pixels[n]!;
      if (pixel === before?.[n]) continue;
      let place = places.get(pixel);
      if (place === undefined) {
        place = nearestColorIndex(palette, [data[4 * n]!, data[4 * n + 1]!, data[4 * n + 2]!]);
        places.set(pixel, place);
      }
      indices[n] = place;
    }
    before = pixels;
    return indices;
  };
}
