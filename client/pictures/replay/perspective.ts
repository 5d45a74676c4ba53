/** Tilts an image in space. A canvas can only stretch and shear, so this goes pixel by pixel. */

export type Box = { x: number; y: number; width: number; height: number };

/** Where a square of this side lands under `matrix`, within a square board. */
export function footprint(matrix: DOMMatrix, side: number, board: number): Box {
  const corners = [[0, 0], [side, 0], [0, side], [side, side]]
    .map(([x, y]) => matrix.transformPoint({ x, y }));
  const span = (axis: "x" | "y") => {
    const values = corners.map((corner) => corner[axis] / corner.w);
    const from = Math.max(0, Math.floor(Math.min(...values)));
    return [from, Math.max(1, Math.min(board, Math.ceil(Math.max(...values))) - from)] as const;
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  return { x, y, width, height };
}

/** The part of the square image `flat` that `matrix` carries into `box`. */
export function projected(flat: ImageData, matrix: DOMMatrix, box: Box): ImageData {
  const back = DOMMatrix.fromMatrix(matrix);
  // Seen from above, depth is lost.
  back.m13 =
    back.m23 =
    back.m43 =
    back.m31 =
    back.m32 =
    back.m34 =
      0;
  back.m33 = 1;
  const { m11, m12, m14, m21, m22, m24, m41, m42, m44 } = back.inverse();
  const { data: source, width: side } = flat;
  const result = new ImageData(box.width, box.height);
  const target = result.data;
  for (let y = box.y + 0.5, to = 0; y < box.y + box.height; y++) {
    for (let x = box.x + 0.5; x < box.x + box.width; x++, to += 4) {
      const w = m14 * x + m24 * y + m44;
      const u = (m11 * x + m21 * y + m41) / w - 0.5;
      const v = (m12 * x + m22 * y + m42) / w - 0.5;
      if (!(u >= 0 && v >= 0 && u < side - 1 && v < side - 1)) continue;
      const a = 4 * ((v | 0) * side + (u | 0)), b = a + 4, c = a + 4 * side, d = c + 4;
      const right = u - (u | 0), down = v - (v | 0);
      // The four nearest pixels count by their opacity, or edges would darken.
      const ofA = source[a + 3]! * (1 - right) * (1 - down);
      const ofB = source[b + 3]! * right * (1 - down);
      const ofC = source[c + 3]! * (1 - right) * down;
      const ofD = source[d + 3]! * right * down;
      const opacity = ofA + ofB + ofC + ofD;
      if (opacity === 0) continue;
      for (let n = 0; n < 3; n++) {
        target[to + n] = (source[a + n]! * ofA + source[b + n]! * ofB + source[c + n]! * ofC +
          source[d + n]! * ofD) / opacity;
      }
      target[to + 3] = opacity;
    }
  }
  return result;
}
