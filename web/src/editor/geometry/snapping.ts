/** Drawing what is dragged to its neighbours' edges and centres, or else to the grid. */

import type { Bounds, Point } from "../../geometry/pose";

export interface Magnets {
  readonly neighbours: readonly Bounds[];
  /** What is kept between two that end up side by side. */
  readonly gap: number;
  /** How near a line has to be. */
  readonly pull: number;
  readonly grid: number;
}

/** A line that shows what was snapped to. */
export type Guide = readonly [from: Point, to: Point];

export interface Snap {
  readonly by: Point;
  readonly guides: readonly Guide[];
}

/** Which part of the dragged thing snaps along an axis: its start, its end, any of it, or none. */
export type Leading = "start" | "end" | "any" | "none";

type Span = readonly [start: number, end: number];

const across = ({ left, right }: Bounds): Span => [left, right];
const down = ({ top, bottom }: Bounds): Span => [top, bottom];
const middle = ([start, end]: Span): number => (start + end) / 2;
const apart = (one: Span, other: Span): number => Math.max(0, one[0] - other[1], other[0] - one[1]);

export function snap(bounds: Bounds, magnets: Magnets, leading: readonly [Leading, Leading] = ["any", "any"]): Snap {
  const x = snapAlong(across, down, bounds, magnets, leading[0]);
  const y = snapAlong(down, across, bounds, magnets, leading[1]);
  const guides = [
    ...(x.line ? [x.line.ends.map((end) => ({ x: x.line?.at ?? 0, y: end }))] : []),
    ...(y.line ? [y.line.ends.map((end) => ({ x: end, y: y.line?.at ?? 0 }))] : []),
  ];
  return {
    by: { x: x.by, y: y.by },
    guides: guides.flatMap(([from, to]): Guide[] => (from && to ? [[from, to]] : [])),
  };
}

function snapAlong(
  axis: typeof across,
  other: typeof across,
  bounds: Bounds,
  { neighbours, gap, pull, grid }: Magnets,
  leading: Leading,
): { by: number; line?: { at: number; ends: Span } } {
  if (leading === "none") return { by: 0 };
  const own = axis(bounds);
  const [start, end] = own;
  let best: { by: number; at: number; cost: number; neighbour: Bounds } | undefined;
  for (const neighbour of neighbours) {
    const theirs = axis(neighbour);
    const away = apart(other(bounds), other(neighbour));
    const offer = (from: number, at: number) => {
      // Of two lines that are about as near, that of the nearer neighbour wins.
      const cost = Math.abs(at - from) + away / 1000;
      if (Math.abs(at - from) <= pull && cost < (best?.cost ?? Infinity)) best = { by: at - from, at, cost, neighbour };
    };
    offer(middle(own), middle(theirs));
    if (leading !== "end") offer(start, theirs[0]);
    if (leading !== "start") offer(end, theirs[1]);
    if (away > gap) continue;
    if (leading !== "end") offer(start, theirs[1] + gap);
    if (leading !== "start") offer(end, theirs[0] - gap);
  }
  if (!best) return { by: Math.round(middle(own) / grid) * grid - middle(own) };
  const ends = [...other(bounds), ...other(best.neighbour)];
  return { by: best.by, line: { at: best.at, ends: [Math.min(...ends), Math.max(...ends)] } };
}
