/** Aligning and distributing, as seen on the screen. */

import { ORIGIN, type Point, turned } from "../../geometry/pose";
import { type Box, boundsOf, shifted, turnedAbout } from "./boxes";

export type Arrangement = "left" | "centre" | "right" | "top" | "middle" | "bottom" | "across" | "down";

const SIDEWAYS: readonly Arrangement[] = ["left", "centre", "right", "across"];
/** How far along each box is the line that they come to share. */
const ALONG = { left: 0, top: 0, centre: 0.5, middle: 0.5, right: 1, bottom: 1 };

type Span = readonly [start: number, end: number];

export const fewestFor = (how: Arrangement): number => (how in ALONG ? 2 : 3);

/** `upright` is the table's angle that is upright on the screen. */
export function arranged(boxes: readonly Box[], how: Arrangement, upright = 0): Box[] {
  const sideways = SIDEWAYS.includes(how);
  const spans = boxes.map((box): Span => {
    const { left, right, top, bottom } = boundsOf(turnedAbout(box, ORIGIN, -upright));
    return sideways ? [left, right] : [top, bottom];
  });
  const whole: Span = [Math.min(...spans.map(([start]) => start)), Math.max(...spans.map(([, end]) => end))];
  const shifts =
    how === "across" || how === "down"
      ? spreading(spans)
      : spans.map((span) => partWay(whole, ALONG[how]) - partWay(span, ALONG[how]));
  const step = (by: number): Point => turned(sideways ? by : 0, sideways ? 0 : by, upright);
  return boxes.map((box, index) => shifted(box, step(shifts[index] ?? 0)));
}

const partWay = ([start, end]: Span, part: number): number => start + (end - start) * part;

/** The first and the last stay, and the gaps between them all become equal. */
function spreading(spans: readonly Span[]): number[] {
  const inOrder = spans.toSorted((a, b) => partWay(a, 0.5) - partWay(b, 0.5));
  const [[first] = [0], [, last] = [0, 0]] = [inOrder[0], inOrder.at(-1)];
  const filled = spans.reduce((sum, [start, end]) => sum + end - start, 0);
  const gap = (last - first - filled) / Math.max(1, spans.length - 1);
  const shifts = new Map<Span, number>();
  let next = first;
  for (const span of inOrder) {
    shifts.set(span, next - span[0]);
    next += span[1] - span[0] + gap;
  }
  return spans.map((span) => shifts.get(span) ?? 0);
}
