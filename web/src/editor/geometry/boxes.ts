/** The turned rectangle round a space or a piece, and what its handles do to it. */

import { middleOf, type Outline } from "../../geometry/outline";
import {
  around,
  type Bounds,
  carried,
  type Point,
  type Pose,
  reach,
  type Size,
  toLocal,
  toTable,
  turnBetween,
  union,
} from "../../geometry/pose";

export interface Box extends Pose, Size {}

/** An outline where it lies on the table. */
export interface Figure extends Pose, Outline {}

/** Which edges a handle moves along each of the box's axes: the near one, neither, or the far one. */
export type Grip = readonly [across: number, down: number];

export const GRIPS: readonly Grip[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across): Grip => [across, down]))
  .filter(([across, down]) => across || down);

/** In millimetres. */
export const SMALLEST = 4;

export const pointIn = (frame: Pose, { x, y }: Point): Pose => toTable(frame, { x, y, rotation: 0 });

export const shifted = <Thing extends Point>(thing: Thing, by: Point): Thing => ({
  ...thing,
  x: thing.x + by.x,
  y: thing.y + by.y,
});

export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export const gripPoint = (box: Box, [across, down]: Grip): Point =>
  pointIn(box, { x: (across * box.width) / 2, y: (down * box.height) / 2 });

export function boundsOf(box: Box): Bounds {
  const { x, y } = reach(box, box.rotation);
  return around(box, x, y);
}

function boxOf({ left, top, right, bottom }: Bounds): Box {
  return { x: (left + right) / 2, y: (top + bottom) / 2, rotation: 0, width: right - left, height: bottom - top };
}

/** The upright box round one box or more. */
export const uprightAround = (boxes: readonly Box[]): Box => boxOf(boxes.map(boundsOf).reduce(union));

/** The box round one figure or more, at the angle of the first. */
export function boxAround(figures: readonly Figure[]): Box {
  const frame = { x: 0, y: 0, rotation: figures[0]?.rotation ?? 0 };
  const local = uprightAround(
    figures.map((figure) => ({
      ...toLocal(frame, pointIn(figure, middleOf(figure))),
      rotation: figure.rotation - frame.rotation,
      width: figure.width,
      height: figure.height,
    })),
  );
  return { ...local, ...pointIn(frame, local) };
}

export interface Resizing {
  readonly keepsProportions?: boolean;
  readonly fromCentre?: boolean;
  readonly least?: Size;
  /** What a length that changes is rounded to. */
  readonly step?: number;
}

/** The handle goes to a point of the table, and what is opposite it stays where it is. */
export function resized(box: Box, [across, down]: Grip, to: Point, how: Resizing = {}): Box {
  const { keepsProportions, fromCentre, step = 0.01, least = { width: SMALLEST, height: SMALLEST } } = how;
  const local = toLocal(box, to);
  const length = (side: number, at: number, old: number) =>
    side ? Math.round((side * at + (fromCentre ? side * at : old / 2)) / step) * step : old;
  let width = Math.max(least.width, length(across, local.x, box.width));
  let height = Math.max(least.height, length(down, local.y, box.height));
  if (keepsProportions) {
    const asked = Math.max(across ? width / box.width : 0, down ? height / box.height : 0);
    const scale = Math.max(asked, least.width / box.width, least.height / box.height);
    [width, height] = [box.width * scale, box.height * scale];
  }
  const part = fromCentre ? 0 : 0.5;
  const centre = { x: across * (width - box.width) * part, y: down * (height - box.height) * part };
  return { ...pointIn(box, centre), width, height };
}

export function turnedAbout(box: Box, { x, y }: Point, by: number): Box {
  return { ...box, ...carried(box, { x, y, rotation: 0 }, { x, y, rotation: by }) };
}

/** How far a box turns when its handle goes from one point to another, so as to end on a multiple of `step`. */
export function turnOf(box: Box, from: Point, to: Point, step: number): number {
  const bearing = ({ x, y }: Point) => (Math.atan2(y - box.y, x - box.x) * 180) / Math.PI;
  const angle = box.rotation + bearing(to) - bearing(from);
  return turnBetween(box.rotation, Math.round(angle / step) * step);
}

/** A polygon through these points of the table, with its origin at the middle of its box. */
export function polygonThrough(points: readonly Point[], rotation = 0): Figure {
  const frame = { x: 0, y: 0, rotation };
  const local = points.map((point) => toLocal(frame, point));
  const box = boxOf(local.map((point) => around(point, 0)).reduce(union));
  return { ...box, ...pointIn(frame, box), shape: "polygon", points: local.map(({ x, y }) => [x - box.x, y - box.y]) };
}

export interface Tiling {
  readonly rows: number;
  readonly columns: number;
  readonly gap: number;
}

export const ALONE: Tiling = { rows: 1, columns: 1, gap: 0 };

export const tiledSize = ({ width, height }: Size, { rows, columns, gap }: Tiling): Size => ({
  width: (width + gap) * columns - gap,
  height: (height + gap) * rows - gap,
});

/** Copies of an outline that fill a box, in reading order. */
export function tiled(outline: Outline, box: Box, { rows, columns, gap }: Tiling): Figure[] {
  const [across, down] = [(box.width + gap) / columns, (box.height + gap) / rows];
  const [width, height] = [across - gap, down - gap];
  const points = outline.points.map(([x, y]) => [(x * width) / outline.width, (y * height) / outline.height] as const);
  const cell = { shape: outline.shape, width, height, points };
  const middle = middleOf(cell);
  return Array.from({ length: rows * columns }, (_, index) => {
    const x = ((index % columns) - (columns - 1) / 2) * across - middle.x;
    const y = (Math.floor(index / columns) - (rows - 1) / 2) * down - middle.y;
    return { ...cell, ...pointIn(box, { x, y }) };
  });
}
