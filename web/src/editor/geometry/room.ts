/** Finding room for something new. */

import type { Point, Size } from "../../geometry/pose";

type Pair = readonly [number, number];

/** An upright box, by its centre. */
export type Taken = Point & Size;

const CLEARANCE = 6;
const STEPS = 24;

/** The point nearest the middle of `room` where something of this size is clear of all that is taken. Or the middle. */
export function clearPoint(taken: readonly Taken[], room: Pair, [width, height]: Pair): Pair {
  const line = (length: number, own: number) =>
    Array.from(
      { length: 2 * STEPS + 1 },
      (_, step) => Math.trunc(((step / STEPS - 1) * Math.max(0, length - own - CLEARANCE)) / 2) || 0,
    );
  const isClear = ([x, y]: Pair) =>
    taken.every(
      (box) =>
        Math.abs(x - box.x) > (box.width + width) / 2 + CLEARANCE ||
        Math.abs(y - box.y) > (box.height + height) / 2 + CLEARANCE,
    );
  const candidates = line(room[1], height).flatMap((y) => line(room[0], width).map((x): Pair => [x, y]));
  return candidates.sort((a, b) => Math.hypot(a[0], 2 * a[1]) - Math.hypot(b[0], 2 * b[1])).find(isClear) ?? [0, 0];
}
