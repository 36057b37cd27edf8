/** Sides drawn ahead of time, for when they move or there are very many. */

import type { Face } from "../protocol/wire.generated";
import { assetsVersion, type Look } from "./look";
import { type Marking, markingOf } from "./marking";
import { paintSide } from "./paintSide";
import { freeCanvas, type Pen, penOf } from "./pen";

const PIXEL_BUDGET = 40_000_000;
const LONGEST_EDGE = 1_024;

interface Bitmap {
  readonly canvas: HTMLCanvasElement;
  readonly version: number;
}

let bitmaps = new WeakMap<Face | Marking, Map<number, Bitmap>>();
const canvases = new Set<HTMLCanvasElement>();
let pixels = 0;

function drop(canvas: HTMLCanvasElement): void {
  pixels -= canvas.width * canvas.height;
  canvases.delete(canvas);
  freeCanvas(canvas);
}

/** Sizes a canvas to the side, at so many pixels to the millimetre, and fills it. */
function renderSide(canvas: HTMLCanvasElement, side: Look, density: number): void {
  canvas.width = Math.max(1, Math.round(side.face.width * density));
  canvas.height = Math.max(1, Math.round(side.face.height * density));
  const pen = penOf(canvas);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(canvas.width / side.face.width, canvas.height / side.face.height);
  paintSide(pen, side);
}

/** Like `paintSide`, but one image copy. `density` is the device pixels that a millimetre will take. */
export function stampSide(pen: Pen, side: Look, density: number): void {
  const { face } = side;
  // A bitmap of a whole board would be blurred, or huge.
  if (density * Math.max(face.width, face.height) > 1.5 * LONGEST_EDGE) {
    paintSide(pen, side);
    return;
  }
  const step = Math.min(2 ** Math.ceil(Math.log2(density)), LONGEST_EDGE / Math.max(face.width, face.height));
  const [key, version] = [markingOf(side) ?? face, assetsVersion(side)];
  let bitmap = bitmaps.get(key)?.get(step);
  if (bitmap?.version !== version) {
    if (bitmap) drop(bitmap.canvas);
    if (pixels > PIXEL_BUDGET) {
      bitmaps = new WeakMap();
      canvases.forEach(drop);
    }
    bitmap = { canvas: document.createElement("canvas"), version };
    renderSide(bitmap.canvas, side, step);
    canvases.add(bitmap.canvas);
    pixels += bitmap.canvas.width * bitmap.canvas.height;
    bitmaps.set(key, (bitmaps.get(key) ?? new Map<number, Bitmap>()).set(step, bitmap));
  }
  pen.drawImage(bitmap.canvas, -face.width / 2, -face.height / 2, face.width, face.height);
}
