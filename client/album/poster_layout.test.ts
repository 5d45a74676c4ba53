import { ok } from "node:assert/strict";
import { test } from "node:test";
import { CELL, posterLayout } from "./poster_layout.ts";

test("a poster of any album holds every card, and fits a phone's canvas", () => {
  for (let count = 1; count <= 1000; count++) {
    const { columns, width, height, heading, scale } = posterLayout(count);
    ok(columns * CELL.width <= width);
    ok(heading + Math.ceil(count / columns) * CELL.height <= height);
    ok(width * height * scale ** 2 < 4096 ** 2);
  }
});
