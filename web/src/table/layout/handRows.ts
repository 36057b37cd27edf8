/** A hand that is too long for a small screen breaks into rows, each showing its top above the next. */

import type { Point } from "../../geometry/pose";

/** In pixels: how much of each card's width a finger needs. */
const FINGER = 38;
/** By the number of rows, a card's height as a part of the tray's. Each row shows at least its corner index. */
const HEIGHTS = [1, 0.68, 0.5];

export const heightInRows = (rows: number): number => HEIGHTS[rows - 1] ?? 1;

/** The fewest that leave a finger's width of each card. `width` is that of a card at its full size. */
export function rowsFor(count: number, width: number, room: number): number {
  const fits = (part: number, index: number) => (Math.ceil(count / (index + 1)) - 1) * FINGER + width * part <= room;
  return HEIGHTS.findIndex(fits) + 1 || HEIGHTS.length;
}

/** In reading order, with the fuller rows first. */
export function inRows<Item>(items: readonly Item[], rows: number): Item[][] {
  const start = (row: number) => Math.floor(items.length / rows) * row + Math.min(row, items.length % rows);
  return Array.from({ length: rows }, (_, row) => items.slice(start(row), start(row + 1)));
}

/** The nearest in the row that shows at the point. `height` is that of a card. */
export function nearestIn(centres: readonly Point[], height: number, { x, y }: Point): number {
  const row = (centres.findLast((centre) => centre.y - height / 2 <= y) ?? centres[0])?.y;
  const gaps = centres.map((centre) => (centre.y === row ? Math.abs(centre.x - x) : Infinity));
  return Math.max(0, gaps.indexOf(Math.min(...gaps)));
}
