/** The part of gifenc that is used here. It has no types of its own. */

export type Palette = number[][];

export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
export function nearestColorIndex(palette: Palette, colour: number[]): number;
export function GIFEncoder(): {
  writeFrame(
    indices: Uint8Array,
    width: number,
    height: number,
    options: {
      palette?: Palette;
      delay: number;
      dispose: number;
      transparent: boolean;
      transparentIndex: number;
    },
  ): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
};
