/** Where a dragged edge comes to rest: on a guide if one is near, and otherwise on the grid. */

import type { Point, Size } from "../../../geometry/pose";
import { type Axis, FINEST, fromSpans, type Rect, spanOf, WHOLE_CARD } from "./rects";

/** In millimetres, as most printers ask. */
export const BLEED = 3;
/** How far inside the cut it is safe to put words. A small piece has no 3 mm to spare. */
export const safeMarginOf = ({ width, height }: Size): number => Math.min(3, Math.min(width, height) / 12);

/** In pixels. */
const REACH = 5;

/** The card, grown by so many millimetres on each side. */
export const grown = ({ width, height }: Size, by: number): Rect => [
  -by / width,
  -by / height,
  1 + (2 * by) / width,
  1 + (2 * by) / height,
];

const marksOf = (rect: Rect, axis: Axis): number[] => {
  const [start, size] = spanOf(rect, axis);
  return [start, start + size / 2, start + size];
};

export class Snapper {
  private readonly rects: readonly Rect[];

  /** `scale` is in pixels to the millimetre. With no `step`, nothing snaps. */
  constructor(
    private readonly card: Size,
    private readonly scale: number,
    private readonly step: number,
    neighbours: readonly Rect[],
  ) {
    this.rects = step ? [WHOLE_CARD, grown(card, BLEED), grown(card, -safeMarginOf(card)), ...neighbours] : [];
  }

  readonly edge = (at: number, axis: Axis): number => at + (this.pull([at], axis) ?? this.onTheGrid(at) - at);

  point({ x, y }: Point): Point {
    return { x: this.edge(x, 0), y: this.edge(y, 1) };
  }

  moved(rect: Rect, by: Point): Rect {
    const free: Rect = [rect[0] + by.x, rect[1] + by.y, rect[2], rect[3]];
    return fromSpans((axis) => {
      const [start, size] = spanOf(free, axis);
      const pull = this.pull(marksOf(free, axis), axis);
      if (pull !== undefined) return [start + pull, size];
      // An axis that is hardly moved along keeps its place, even off the grid.
      return [Math.abs(start - rect[axis]) < this.step / 2 ? rect[axis] : this.onTheGrid(start), size];
    });
  }

  /** Those that its edges or its middle lie on. */
  guidesAt(rect: Rect): (readonly [Axis, number])[] {
    return ([0, 1] as const).flatMap((axis) => {
      const own = marksOf(rect, axis);
      const met = this.lines(axis).filter((line) => own.some((mark) => Math.abs(mark - line) < FINEST / 4));
      return [...new Set(met)].map((line) => [axis, line] as const);
    });
  }

  private lines(axis: Axis): number[] {
    return this.rects.flatMap((rect) => marksOf(rect, axis));
  }

  /** How far it is from one of these marks to the nearest guide, if that is within reach. */
  private pull(marks: readonly number[], axis: Axis): number | undefined {
    const reach = REACH / this.scale / (axis ? this.card.height : this.card.width);
    const pulls = this.lines(axis).flatMap((line) => marks.map((mark) => line - mark));
    return pulls.filter((pull) => Math.abs(pull) <= reach).sort((one, other) => Math.abs(one) - Math.abs(other))[0];
  }

  private onTheGrid(at: number): number {
    const step = this.step || FINEST;
    return Math.round(at / step) * step;
  }
}
