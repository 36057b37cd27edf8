/** Draws the outline or the shadow of a run of text. */

import { isEmoji } from "./assets";
import { freeCanvas, type Pen, paintText, penOf, type Run } from "./pen";

const MOST_PIXELS_ACROSS = 4096;

let scratch: readonly [Pen, Pen] | undefined;

export function paintHalo(pen: Pen, halo: Run & { readonly width: number; readonly blur: number }): void {
  const isSolid = halo.color.length < 9;
  if (isSolid && !halo.blur && !isEmoji(halo)) {
    paintText(pen, halo);
    return;
  }
  // Its whole shape is drawn first and then coloured, so that it is no darker where its parts overlap.
  const margin = (halo.spread ?? 0) + 1.5 * halo.blur + 0.7 * halo.size;
  const [left, top] = [halo.x - margin, halo.y - halo.size - margin];
  const [width, height] = [halo.width + 2 * margin, halo.size + 2 * margin];
  const { a, b } = pen.getTransform();
  const density = Math.min(Math.hypot(a, b), MOST_PIXELS_ACROSS / Math.max(width, height));
  scratch ??= [penOf(document.createElement("canvas")), penOf(document.createElement("canvas"))];
  const [shape, shadow] = scratch;
  const size = { width: Math.ceil(width * density) || 1, height: Math.ceil(height * density) || 1 };
  for (const { canvas } of scratch) Object.assign(canvas, size);
  shape.setTransform(density, 0, 0, density, -left * density, -top * density);
  paintText(shape, { ...halo, color: "black" });
  // The shape is drawn off the canvas, so that only its shadow lands on it.
  Object.assign(shadow, { shadowOffsetX: 2 * size.width, shadowColor: halo.color, shadowBlur: halo.blur * density });
  shadow.drawImage(shape.canvas, -shadow.shadowOffsetX, 0);
  pen.drawImage(shadow.canvas, left, top, size.width / density, size.height / density);
  for (const { canvas } of scratch) freeCanvas(canvas);
}
