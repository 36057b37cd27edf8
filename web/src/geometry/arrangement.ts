/** The slots of arranged spaces. They are never sent: both ends derive them from the order of the pieces. */

import { type Point, type Pose, radians, type Size } from "./pose";

/** Its size is the room that there is. A space is one. */
export interface Pattern extends Size {
  readonly arrangement: string;
  readonly gap: number;
  readonly align?: "centre" | "start";
  /** A grid's. The default is as many as fit. */
  readonly columns?: number | null;
}

const FAN_STEP = 3;
const FAN_SPREAD = 16;
const MOST_LINES = 1000;

/** Whether one piece's slot depends on the others. */
export const isSpread = ({ arrangement }: Pattern): boolean => ["row", "column", "grid", "fan"].includes(arrangement);

/** A slot for each piece, from the space's centre. */
export function slotsFor(pattern: Pattern, sizes: readonly Size[]): Pose[] {
  if (!isSpread(pattern) || !sizes.length) return sizes.map(() => ({ x: 0, y: 0, rotation: 0 }));
  if (pattern.arrangement === "grid") return grid(pattern, sizes);
  const along = pattern.arrangement === "column" ? "height" : "width";
  const lengths = sizes.map((size) => size[along]);
  const line = centres(lengths, pattern[along], pattern);
  if (pattern.arrangement === "column") return line.map((y) => ({ x: 0, y, rotation: 0 }));
  if (pattern.arrangement === "row" || line.length < 2) return line.map((x) => ({ x, y: 0, rotation: 0 }));
  const step = Math.min(FAN_STEP, FAN_SPREAD / (line.length - 1));
  const middle = ((line[0] ?? 0) + (line.at(-1) ?? 0)) / 2;
  return line.map((x, index) => {
    const tilt = (index - (line.length - 1) / 2) * step;
    return { x, y: ((x - middle) * Math.tan(radians(tilt))) / 2, rotation: tilt };
  });
}

/** The slots of a stack, row or fan, where only widths matter. */
export function slots(arrangement: string, widths: readonly number[], room: number, gap: number): Pose[] {
  const sizes = widths.map((width) => ({ width, height: width }));
  return slotsFor({ arrangement, width: room, height: room, gap }, sizes);
}

/** How many of the slots come before a point, in reading order. */
export function slotsBefore(pattern: Pattern, sizes: readonly Size[], { x, y }: Point): number {
  const placed = slotsFor(pattern, sizes);
  const last = placed.at(-1);
  if (pattern.arrangement === "column") return placed.filter((slot) => slot.y <= y).length;
  if (pattern.arrangement !== "grid" || !last) return placed.filter((slot) => slot.x <= x).length;
  if (y > last.y + largest(sizes).height / 2) return placed.length;
  const line = placed.reduce((best, slot) => (Math.abs(slot.y - y) < Math.abs(best.y - y) ? slot : best)).y;
  return placed.filter((slot) => slot.y < line || (slot.y === line && slot.x <= x)).length;
}

function largest(sizes: readonly Size[]): Size {
  return sizes.reduce((a, b) => ({ width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) }));
}

/** Equal cells in reading order from the top, so that an arrival at the end moves no other piece. */
function grid(pattern: Pattern, sizes: readonly Size[]): Pose[] {
  const { width, height, gap } = pattern;
  const cell = largest(sizes);
  const fitting = (room: number, length: number) => Math.floor((room + gap) / Math.max(length + gap, 1) + 1e-6);
  const columns = Math.min(pattern.columns || Math.max(1, fitting(width, cell.width)), MOST_LINES);
  const rows = Math.max(Math.ceil(sizes.length / columns), Math.min(fitting(height, cell.height), MOST_LINES));
  const xs = centres(Array(columns).fill(cell.width), width, pattern);
  const ys = centres(Array(rows).fill(cell.height), height, pattern);
  return sizes.map((_, index) => ({
    x: xs[index % columns] ?? 0,
    y: ys[Math.floor(index / columns)] ?? 0,
    rotation: 0,
  }));
}

/** Tightened to fit, but never so far that the order would turn round. */
function centres(lengths: readonly number[], room: number, { gap: wanted, align }: Pattern): number[] {
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const shortest = lengths.reduce((least, length) => Math.min(least, length), Infinity);
  const gaps = lengths.length - 1;
  const gap = gaps > 0 ? Math.max(Math.min(wanted, (room - total) / gaps), -shortest) : wanted;
  const taken = total + gap * gaps;
  let edge = -(align === "start" ? Math.max(room, taken) : taken) / 2;
  return lengths.map((length) => {
    const centre = edge + length / 2;
    edge += length + gap;
    return centre;
  });
}
