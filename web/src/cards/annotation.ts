/** Words and lines on the felt. Words are centred on their position, and a line's points are given from it. */

import { clamp, type Point } from "../geometry/pose";
import type { DetailsView, Face } from "../protocol/wire.generated";
import { BOLD, baselineAt, LEADING, type Pen, paintText, rulerFor, writingFontsVersion } from "./pen";

type Stroke = DetailsView["stroke"];

const linesOf = ({ writing }: DetailsView): string[] => (writing[0] ?? "").split("\n");

const faces = new WeakMap<DetailsView, { readonly face: Face; readonly fonts: number }>();

/** An empty face just large enough to hold it. */
export function annotationFace(details: DetailsView): Face {
  const [known, fonts] = [faces.get(details), writingFontsVersion()];
  if (known?.fonts === fonts) return known.face;
  const { stroke, size } = details;
  const lines = linesOf(details);
  const span = (axis: 0 | 1) => 2 * Math.max(...stroke.map((point) => Math.abs(point[axis]))) + size;
  const width = stroke.length ? span(0) : (Math.max(...lines.map(rulerFor(BOLD))) + 0.5) * size;
  const height = stroke.length ? span(1) : lines.length * size * LEADING;
  const face = { width, height, paper: "", items: [], slots: [], live: [], tokenAreas: [], cut: [] };
  faces.set(details, { face, fonts });
  return face;
}

export function paintAnnotation(pen: Pen, details: DetailsView): void {
  const { stroke, size, color } = details;
  if (stroke.length) {
    paintStroke(pen, stroke, size, color);
    return;
  }
  const lines = linesOf(details);
  for (const [index, text] of lines.entries()) {
    const y = baselineAt((index - (lines.length - 1) / 2) * size * LEADING, size);
    paintText(pen, { x: 0, y, text, size, color, font: BOLD }, "center");
  }
}

export function paintStroke(pen: Pen, stroke: Stroke, width: number, color: string): void {
  pen.beginPath();
  for (const [x, y] of stroke) pen.lineTo(x, y);
  // A canvas leaves out a line of no length, and that is what a dot is.
  for (const [x, y] of stroke.slice(-1)) pen.lineTo(x + 0.01, y);
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = width;
  pen.strokeStyle = color;
  pen.stroke();
}

function distanceFromSegment(point: Point, [x1, y1]: Stroke[number], [x2, y2]: Stroke[number]): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = clamp(((point.x - x1) * dx + (point.y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x1 + along * dx - point.x, y1 + along * dy - point.y);
}

/** Without the points that lie `within` millimetres of the line through the rest. */
export function simplified(stroke: Stroke, within: number): Stroke {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return stroke;
  const strays = stroke.map(([x, y]) => distanceFromSegment({ x, y }, first, last));
  const furthest = Math.max(...strays);
  if (furthest <= within) return [first, last];
  const corner = strays.indexOf(furthest);
  return [...simplified(stroke.slice(0, corner + 1), within), ...simplified(stroke.slice(corner), within).slice(1)];
}

export function strokePasses(stroke: Stroke, point: Point, within: number): boolean {
  return stroke.some((end, index) => distanceFromSegment(point, stroke[index - 1] ?? end, end) <= within);
}
