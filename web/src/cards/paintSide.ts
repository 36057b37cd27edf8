/** Draws one side of a piece from its display list, centred on the origin, in millimetres. */

import { corners } from "../geometry/outline";
import type { Side } from "../protocol/picture";
import type { Box, GroupStart, Oval, Polygon, Shading } from "../protocol/wire.generated";
import { type Look, outlineOfSide } from "./look";
import { markingOf } from "./marking";
import { canShowArt, paintArt } from "./paintArt";
import { paintHalo } from "./paintHalo";
import { paintMarks } from "./paintMarks";
import { type Pen, paintText, tracePolygon, turnAbout } from "./pen";
import { type StandIn, withStandIns } from "./standIn";

export function traceOutline(pen: Pen, side: Side, grownBy = 0): void {
  const outline = outlineOfSide(side);
  const width = Math.max(0, outline.width + 2 * grownBy);
  const height = Math.max(0, outline.height + 2 * grownBy);
  pen.beginPath();
  if (outline.shape === "ellipse") pen.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else if (outline.shape !== "rectangle") tracePolygon(pen, corners({ ...outline, width, height }));
  else pen.roundRect(-width / 2, -height / 2, width, height, Math.max(0, side.radius + grownBy));
}

export function paintSide(pen: Pen, side: Look): void {
  const { face } = side;
  pen.save();
  traceOutline(pen, side);
  if (side.form !== "image") pen.clip();
  pen.translate(-face.width / 2, -face.height / 2);
  if (face.paper) {
    pen.fillStyle = face.paper;
    pen.fillRect(0, 0, face.width, face.height);
  }
  for (const item of withStandIns(face.items, side.name, (art) => !canShowArt(art))) {
    if (item.type === "text") paintText(pen, item);
    else if (item.type === "halo") paintHalo(pen, item);
    else if (item.type === "picture") paintArt(pen, item.art, item);
    else if (item.type === "standIn") paintStandIn(pen, item);
    else if (item.type === "groupStart") startGroup(pen, item);
    else if (item.type === "groupEnd") pen.restore();
    else if (item.type === "shading") paintShading(pen, item);
    else paintShape(pen, item);
  }
  const marking = markingOf(side);
  if (marking) paintMarks(pen, marking);
  pen.restore();
  if (!face.paper) return;
  // A faint edge keeps overlapping pieces of one colour apart.
  traceOutline(pen, side, -0.15);
  pen.lineWidth = 0.3;
  pen.strokeStyle = "rgb(0 0 0 / 24%)";
  pen.stroke();
}

function startGroup(pen: Pen, { x, y, rotation, opacity, clip, mirrored }: GroupStart): void {
  pen.save();
  turnAbout(pen, x, y, rotation);
  if (mirrored) pen.transform(-1, 0, 0, 1, 2 * x, 0);
  pen.globalAlpha *= opacity;
  if (!clip) return;
  traceShape(pen, clip);
  pen.clip();
}

function paintShading(pen: Pen, { x, y, width, height, colors, start, end }: Shading): void {
  const gradient = end ? pen.createLinearGradient(...start, ...end) : pen.createRadialGradient(0, 0, 0, 0, 0, 0.5);
  for (const [at, color] of colors.entries()) gradient.addColorStop(at / (colors.length - 1), color);
  pen.save();
  pen.fillStyle = gradient;
  if (end) pen.fillRect(x, y, width, height);
  else {
    pen.transform(width, 0, 0, height, ...start);
    pen.fillRect(-0.5, -0.5, 1, 1);
  }
  pen.restore();
}

function traceShape(pen: Pen, shape: Box | Oval | Polygon): void {
  pen.beginPath();
  if (shape.type === "polygon")
    tracePolygon(
      pen,
      shape.points.map(([x, y]) => ({ x, y })),
    );
  else if (shape.type === "box") pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  else {
    const [across, down] = [shape.width / 2, shape.height / 2];
    pen.ellipse(shape.x + across, shape.y + down, Math.abs(across), Math.abs(down), 0, 0, 2 * Math.PI);
  }
}

function paintShape(pen: Pen, shape: Box | Oval | Polygon): void {
  traceShape(pen, shape);
  if (shape.stroke) {
    pen.lineJoin = shape.type === "polygon" ? "round" : "miter";
    pen.lineWidth = shape.stroke;
    pen.strokeStyle = shape.color;
    pen.stroke();
  } else {
    pen.fillStyle = shape.color;
    pen.fill();
  }
}

function paintStandIn(pen: Pen, { paper, box, name }: StandIn): void {
  pen.fillStyle = paper;
  pen.fillRect(box.x, box.y, box.width, box.height);
  if (name) paintText(pen, name, "center");
  paintArt(pen, box.art, box);
}
