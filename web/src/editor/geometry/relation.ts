/** How two figures lie against each other, near enough to warn by. The server's geometry/regions.py decides. */

import { corners, outlineCovers } from "../../geometry/outline";
import { around, clamp, distance, overlap, type Point, turned } from "../../geometry/pose";
import { boundsOf, boxAround, type Figure, pointIn } from "./boxes";

/** Between spaces that lie side by side, in millimetres. */
export const LEAST_GAP = 2;

export type Relation = "apart" | "near" | "overlaps" | "inside" | "around";

type Edge = readonly [from: Point, to: Point];

const SLACK = 0.03;
const ELLIPSE = Array.from({ length: 64 }, (_, step) => turned(0.5, 0, (360 * step) / 64));

/** Its edge as it is drawn, on the table. */
export function rimOf(figure: Figure): Point[] {
  const isRound = figure.shape === "ellipse" || figure.shape === "point";
  const rim = isRound ? ELLIPSE.map(({ x, y }) => ({ x: x * figure.width, y: y * figure.height })) : corners(figure);
  return rim.map((point) => pointIn(figure, point));
}

/** To the rules, a point space is its point alone. */
const pointsOf = (figure: Figure): Point[] => (figure.shape === "point" ? [figure] : rimOf(figure));

export const edgesOf = (points: readonly Point[]): Edge[] =>
  points.map((from, index) => [from, points[(index + 1) % points.length] ?? from]);

function distanceTo([from, to]: Edge, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance({ x: from.x + along * dx, y: from.y + along * dy }, point);
}

function cross(one: Edge, other: Edge): boolean {
  const parts = ([from, to]: Edge, ends: Edge) => {
    const [a = 0, b = 0] = ends.map(
      ({ x, y }) => ((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) / (distance(from, to) || 1),
    );
    return Math.min(a, b) < -SLACK && Math.max(a, b) > SLACK;
  };
  return parts(one, other) && parts(other, one);
}

export function crossesItself(points: readonly Point[]): boolean {
  const edges = edgesOf(points);
  return edges.some((edge, index) => edges.slice(index + 2).some((other) => cross(edge, other)));
}

function rimsCross(one: Figure, other: Figure): boolean {
  const theirs = edgesOf(pointsOf(other));
  return edgesOf(pointsOf(one)).some((edge) => theirs.some((each) => cross(edge, each)));
}

const covers = (figure: Figure, point: Point, slack: number): boolean =>
  figure.shape !== "point" && outlineCovers(figure, figure, point, slack);

export function liesWithin(inner: Figure, outer: Figure): boolean {
  const isCovered = pointsOf(inner).every((point) => covers(outer, point, SLACK));
  return isCovered && !(outer.shape === "polygon" && rimsCross(inner, outer));
}

/** Of the first to the second. Two that coincide overlap. */
export function relation(one: Figure, other: Figure): Relation {
  const { left, top, right, bottom } = boundsOf(boxAround([one]));
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const reach = around(middle, (right - left) / 2 + LEAST_GAP, (bottom - top) / 2 + LEAST_GAP);
  if (!overlap(reach, boundsOf(boxAround([other])))) return "apart";
  const [inside, surrounds] = [liesWithin(one, other), liesWithin(other, one)];
  if (inside || surrounds) return inside === surrounds ? "overlaps" : inside ? "inside" : "around";
  const pokes = (a: Figure, b: Figure) => pointsOf(a).some((point) => covers(b, point, 0));
  if (rimsCross(one, other) || pokes(one, other) || pokes(other, one)) return "overlaps";
  const nears = (a: Figure, b: Figure) =>
    edgesOf(pointsOf(b)).some((edge) => pointsOf(a).some((point) => distanceTo(edge, point) < LEAST_GAP - SLACK));
  return nears(one, other) || nears(other, one) ? "near" : "apart";
}
