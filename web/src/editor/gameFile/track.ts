/** Where the spots of a track lie. The server's geometry/tracks.py does the same sums. */

import { type Keys, listOf, pairOf } from "./schema";

export type At = readonly [number, number];
export type Course = "line" | "winding" | "edge" | "drawn";

const MOST_SPOTS = 1000;

export const pointsIn = (value: unknown): At[] => listOf(value).flatMap((each) => [pairOf(each) ?? [0, 0]]);

export function courseOf({ points, columns, rows }: Keys): Course {
  return listOf(points).length ? "drawn" : rows ? "edge" : columns ? "winding" : "line";
}

const upTo = (length: number) => Array.from({ length }, (_, at) => at);
const whole = (value: unknown, most: number) => Math.max(0, Math.min(Math.floor(Number(value)) || 0, most));

/** The cells round the edge of a rectangle, clockwise from its top left. */
function rim(columns: number, rows: number): At[] {
  const [right, bottom] = [columns - 1, rows - 1];
  return [
    ...upTo(right).map((column): At => [column, 0]),
    ...upTo(bottom).map((row): At => [right, row]),
    ...upTo(right).map((column): At => [right - column, bottom]),
    ...upTo(bottom).map((row): At => [0, bottom - row]),
  ];
}

/** The columns and rows of an edge with room for so many spots. */
export function edgeFor(length: number): At {
  const both = Math.max(4, Math.ceil(length / 2) + 2);
  const rows = Math.max(2, Math.floor((both * 2) / 5));
  return [both - rows, rows];
}

function spreadAlong(points: readonly At[], length: number, loop: boolean): At[] {
  const line = loop ? [...points, ...points.slice(0, 1)] : points;
  const legs = line.slice(1).map(([x2, y2], at) => {
    const [x, y] = line[at] ?? [0, 0];
    return { x, y, dx: x2 - x, dy: y2 - y, long: Math.hypot(x2 - x, y2 - y) };
  });
  const stride = legs.reduce((sum, { long }) => sum + long, 0) / (loop ? length : length - 1);
  return upTo(length).map((number) => {
    let left = number * stride;
    for (const { x, y, dx, dy, long } of legs) {
      if (left < long) return [x + (dx * left) / long, y + (dy * left) / long];
      left -= long;
    }
    return line.at(-1) ?? [0, 0];
  });
}

export function centresOfTrack(grid: Keys, [width, height]: At): At[] {
  const [points, columns, rows] = [pointsIn(grid.points), whole(grid.columns, 100), whole(grid.rows, 100)];
  const length = whole(grid.length, MOST_SPOTS) || points.length || (rows ? rim(columns, rows).length : 0);
  if (points.length) return points.length === length ? points : spreadAlong(points, length, !!grid.loop);
  const across = columns || length;
  const winding = (number: number): At => {
    const [row, along] = [Math.floor(number / across), number % across];
    return [row % 2 ? across - 1 - along : along, row];
  };
  const edge = columns && rows ? rim(columns, rows) : grid.loop && !columns ? rim(...edgeFor(length)) : undefined;
  const cells = edge?.slice(0, length) ?? upTo(length).map(winding);
  const half = (axis: 0 | 1) => Math.max(...cells.map((cell) => cell[axis])) / 2;
  const [left, top] = [half(0), half(1)];
  return cells.map(([column, row]) => [(column - left) * width, (row - top) * height]);
}
