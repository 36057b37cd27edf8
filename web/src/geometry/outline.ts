/** The shapes of spaces and pieces, about their own origin. The server's geometry/outline.py does the same sums. */

import { carried, clamp, distance, ORIGIN, type Point, type Pose, type Size, TOLERANCE, toLocal, turned } from "./pose";

/** Its size is that of the box around it. For a point, that is twice its reach. */
export interface Outline extends Size {
  readonly shape: "point" | "rectangle" | "ellipse" | "hexagon" | "polygon";
  /** A polygon's. */
  readonly points: ReadonlyArray<readonly [number, number]>;
}

const POINTS_ROUND_AN_ELLIPSE = 16;
// Positions are kept to a hundredth of a millimetre, so a piece flush with an edge can be carried a hair past it.
const RESTING_SLACK = 0.05;

const SQUARE = [-1, 1, 1, -1].map((x, index) => ({ x, y: index < 2 ? -1 : 1 }));
const WIDE_HEXAGON = [-1, -0.5, 0.5, 1, 0.5, -0.5].map((x, index) => ({ x, y: index % 3 && (index < 3 ? -1 : 1) }));
const TALL_HEXAGON = WIDE_HEXAGON.map(({ x, y }) => ({ x: y, y: x }));
const CIRCLE = Array.from({ length: POINTS_ROUND_AN_ELLIPSE }, (_, step) =>
  turned(1, 0, (360 * step) / POINTS_ROUND_AN_ELLIPSE),
);

/** A hexagon fills its box, with its points at the ends of the longer side. */
export function corners({ shape, width, height, points }: Outline): Point[] {
  if (shape === "polygon") return asPoints(points);
  const hexagon = width >= height ? WIDE_HEXAGON : TALL_HEXAGON;
  const unit = shape === "rectangle" ? SQUARE : shape === "hexagon" ? hexagon : CIRCLE;
  return unit.map(({ x, y }) => ({ x: (x * width) / 2, y: (y * height) / 2 }));
}

/** Whether it contains a point of the table, when it lies at this pose. The edge counts as inside. */
export function outlineCovers(pose: Pose, outline: Outline, point: Point, slack = TOLERANCE): boolean {
  const local = toLocal(pose, point);
  const across = outline.width / 2 + slack;
  const down = outline.height / 2 + slack;
  if (outline.shape === "rectangle") return Math.abs(local.x) <= across && Math.abs(local.y) <= down;
  if (outline.shape === "ellipse" || outline.shape === "point") {
    return (local.x / across) ** 2 + (local.y / down) ** 2 <= 1;
  }
  return inPolygon(corners(outline), local, slack);
}

/** Of its box. Only a polygon's can differ from the origin. */
export function middleOf({ points }: Outline): Point {
  const halfway = (values: number[]) => (values.length ? (Math.min(...values) + Math.max(...values)) / 2 : 0);
  return { x: halfway(points.map(([x]) => x)), y: halfway(points.map(([, y]) => y)) };
}

/** A box around it that is centred on the origin. */
export function extentOf(outline: Outline): Size {
  const { x, y } = middleOf(outline);
  return { width: outline.width + 2 * Math.abs(x), height: outline.height + 2 * Math.abs(y) };
}

export function areaOf(outline: Outline): number {
  if (outline.shape === "rectangle") return outline.width * outline.height;
  return Math.abs(edges(corners(outline)).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

/** In both directions, whichever way the two are turned. */
export function isSmaller(one: Size, other: Size): boolean {
  return (
    Math.min(one.width, one.height) < Math.min(other.width, other.height) &&
    Math.max(one.width, one.height) < Math.max(other.width, other.height)
  );
}

/** Whether one piece is smaller than another and wholly inside it. Corners decide, but for a tile's notch. */
export function liesOn(pose: Pose, outline: Outline, basePose: Pose, base: Outline): boolean {
  if (!isSmaller(outline, base)) return false;
  const local = carried(pose, basePose, ORIGIN);
  if (base.points.length && (outline.points.length || !outlineCovers(ORIGIN, base, local))) return false;
  return corners(outline).every((corner) => {
    const { x, y } = turned(corner.x, corner.y, local.rotation);
    return outlineCovers(ORIGIN, base, { x: local.x + x, y: local.y + y }, RESTING_SLACK);
  });
}

function edges(points: readonly Point[]): [Point, Point][] {
  return points.map((from, index) => [from, points[(index + 1) % points.length] ?? from]);
}

const asPoints = (pairs: Outline["points"]): Point[] => pairs.map(([x, y]) => ({ x, y }));

function nearestOnTheSide([from, to]: [Point, Point], { x, y }: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: from.x + along * dx, y: from.y + along * dy };
}

export function nearestOnTheSides(polygon: Outline["points"], point: Point): Point {
  const candidates = edges(asPoints(polygon)).map((side) => nearestOnTheSide(side, point));
  return candidates.sort((a, b) => distance(a, point) - distance(b, point))[0] ?? point;
}

/** From a polygon. Inside it, 0. */
export const distanceOutside = (polygon: Outline["points"], point: Point): number =>
  inPolygon(asPoints(polygon), point, 0) ? 0 : distance(nearestOnTheSides(polygon, point), point);

function inPolygon(points: readonly Point[], point: Point, slack: number): boolean {
  const { x, y } = point;
  let inside = false;
  for (const [from, to] of edges(points)) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (distance(nearestOnTheSide([from, to], point), point) <= slack) return true;
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * dx) / dy) inside = !inside;
  }
  return inside;
}
