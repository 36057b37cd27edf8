/** Moving, sizing and lining up regions. All is in fractions of the card. A region may run past its edge, but not leave it. */

import type { Point, Size } from "../../../geometry/pose";
import type { Region } from "../../model/schema";

export type Rect = Region["rect"];
/** Across, or down. */
export type Axis = 0 | 1;

/** Which edges a handle moves along each axis: the near one, neither, or the far one. */
export type Handle = readonly [across: -1 | 0 | 1, down: -1 | 0 | 1];

export const SMALLEST = 0.01;
export const LARGEST = 3;
export const FURTHEST_BACK = -2;
/** The step of an arrow key while snapping is off. */
export const FINEST = 0.001;
export const WHOLE_CARD: Rect = [0, 0, 1, 1];

const tidy = (fraction: number): number => Number(fraction.toFixed(4)) + 0;
const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export const spanOf = (rect: Rect, axis: Axis): [start: number, size: number] =>
  axis ? [rect[1], rect[3]] : [rect[0], rect[2]];

export const fromSpans = (span: (axis: Axis) => readonly [number, number]): Rect => {
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height];
};

/** The nearest that the file allows. */
export const allowed = (rect: Rect): Rect =>
  fromSpans((axis) => {
    const [start, wanted] = spanOf(rect, axis);
    const size = within(wanted, SMALLEST, LARGEST);
    return [tidy(within(start, Math.max(SMALLEST - size, FURTHEST_BACK), 1 - SMALLEST)), tidy(size)];
  });

export const shifted = ([left, top, width, height]: Rect, { x, y }: Point): Rect =>
  allowed([left + x, top + y, width, height]);

export const boundsOf = (rects: readonly Rect[]): Rect =>
  fromSpans((axis) => {
    const spans = rects.map((rect) => spanOf(rect, axis));
    const start = Math.min(...spans.map(([start]) => start));
    return [start, Math.max(...spans.map(([start, size]) => start + size)) - start];
  });

/** It keeps its place within `from`, as that becomes `to`. */
export const carried = (rect: Rect, from: Rect, to: Rect): Rect =>
  allowed(
    fromSpans((axis) => {
      const [[start, size], [was, wasSize], [now, nowSize]] = [
        spanOf(rect, axis),
        spanOf(from, axis),
        spanOf(to, axis),
      ];
      return [now + ((start - was) * nowSize) / wasSize, (size * nowSize) / wasSize];
    }),
  );

export const between = (one: Point, other: Point): Rect =>
  boundsOf([one, other].map(({ x, y }) => [x, y, 0, 0])).map(tidy) as unknown as Rect;

export const contains = ([left, top, width, height]: Rect, { x, y }: Point): boolean =>
  x >= left && x <= left + width && y >= top && y <= top + height;

export const centreOf = ([left, top, width, height]: Rect): Point => ({ x: left + width / 2, y: top + height / 2 });

/** `edgeAt` says where an edge that is dragged to a place comes to rest. */
export function resized(rect: Rect, handle: Handle, by: Point, edgeAt = (edge: number, _: Axis) => edge): Rect {
  return fromSpans((axis) => {
    const [[start, size], far] = [spanOf(rect, axis), axis ? by.y : by.x];
    const first = handle[axis] < 0 ? Math.min(edgeAt(start + far, axis), start + size - SMALLEST) : start;
    const last = handle[axis] > 0 ? Math.max(edgeAt(start + size + far, axis), start + SMALLEST) : start + size;
    return [first, last - first];
  });
}

/** With the proportions that it had before a corner was dragged. */
export function inProportion(rect: Rect, before: Rect, handle: Handle): Rect {
  const scale = Math.max(rect[2] / before[2], rect[3] / before[3]);
  return fromSpans((axis) => {
    const [start, size] = spanOf(before, axis);
    return [handle[axis] < 0 ? start + size - size * scale : start, size * scale];
  });
}

/** A turned region grows along its own sides, and the side opposite the handle stays where it is. */
export function resizedTurned(rect: Rect, handle: Handle, by: Point, degrees: number, card: Size): Rect {
  const turned = ({ x, y }: Point, radians: number): Point => {
    const [across, down, cos, sin] = [x * card.width, y * card.height, Math.cos(radians), Math.sin(radians)];
    return { x: (across * cos - down * sin) / card.width, y: (across * sin + down * cos) / card.height };
  };
  const radians = (degrees * Math.PI) / 180;
  const upright = resized(rect, handle, turned(by, -radians));
  const [was, now] = [centreOf(rect), centreOf(upright)];
  const shift = turned({ x: now.x - was.x, y: now.y - was.y }, radians);
  return [was.x + shift.x - upright[2] / 2, was.y + shift.y - upright[3] / 2, upright[2], upright[3]];
}

const startingAt = (rect: Rect, along: Axis, start: number): Rect =>
  allowed(rect.with(along, start) as unknown as Rect);

/** `share` is 0 for the near edge of `frame`, 0.5 for its middle and 1 for the far edge. */
export function aligned(rect: Rect, frame: Rect, axis: Axis, share: number): Rect {
  const [start, size] = spanOf(frame, axis);
  return startingAt(rect, axis, start + (size - spanOf(rect, axis)[1]) * share);
}

/** With equal gaps between them, in the room that they take now. */
export function distributed(rects: readonly Rect[], axis: Axis): Rect[] {
  const [start, room] = spanOf(boundsOf(rects), axis);
  const filled = (some: readonly Rect[]) => some.reduce((sum, rect) => sum + spanOf(rect, axis)[1], 0);
  const gap = (room - filled(rects)) / (rects.length - 1);
  const order = [...rects.entries()].sort(([, one], [, other]) => one[axis] - other[axis]);
  return rects.map((rect, index) => {
    const before = order
      .slice(
        0,
        order.findIndex(([at]) => at === index),
      )
      .map(([, each]) => each);
    return startingAt(rect, axis, start + filled(before) + gap * before.length);
  });
}
