/** Moving and sizing a region. All is in fractions of the card, and stays on it. */

import type { Point } from "../../../geometry/pose";
import type { Region } from "../../model/schema";

export type Rect = Region["rect"];

/** Which edges a handle moves along each axis: the near one, neither, or the far one. */
export type Handle = readonly [across: -1 | 0 | 1, down: -1 | 0 | 1];

export const SMALLEST = 0.01;
/** The step of an arrow key while snapping is off. */
export const FINEST = 0.001;

const tidy = (fraction: number): number => Number(fraction.toFixed(4));
const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const snapped = (value: number, step: number) => Math.round(value / (step || FINEST)) * (step || FINEST);

export function placed([, , width, height]: Rect, left: number, top: number): Rect {
  return [tidy(within(left, 0, 1 - width)), tidy(within(top, 0, 1 - height)), width, height];
}

export function dragged(rect: Rect, { x, y }: Point, step: number): Rect {
  // An axis that is hardly moved along keeps its place, even off the grid.
  const along = (from: number, by: number) => (Math.abs(by) < step / 2 ? from : snapped(from + by, step));
  return placed(rect, along(rect[0], x), along(rect[1], y));
}

export function resized([left, top, width, height]: Rect, [across, down]: Handle, by: Point, step: number): Rect {
  const along = (start: number, size: number, edge: number, by: number): [number, number] => {
    const near = edge < 0 ? within(snapped(start + by, step), 0, start + size - SMALLEST) : start;
    const far = edge > 0 ? Math.min(1, Math.max(snapped(start + size + by, step), start + SMALLEST)) : start + size;
    return [tidy(near), tidy(far - near)];
  };
  const [[x, wide], [y, high]] = [along(left, width, across, by.x), along(top, height, down, by.y)];
  return [x, y, wide, high];
}

export function between(one: Point, other: Point, step: number): Rect {
  const edge = (value: number) => within(snapped(value, step), 0, 1);
  const [left, top] = [edge(Math.min(one.x, other.x)), edge(Math.min(one.y, other.y))];
  const [right, bottom] = [edge(Math.max(one.x, other.x)), edge(Math.max(one.y, other.y))];
  return [tidy(left), tidy(top), tidy(right - left), tidy(bottom - top)];
}

/** One of its four numbers is typed. A size that would run off the card pushes the region back onto it. */
export function typedInto(rect: Rect, index: number, fraction: number): Rect {
  const next = rect.with(index, tidy(fraction)) as unknown as Rect;
  return placed(next, next[0], next[1]);
}
