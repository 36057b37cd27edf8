/** Shadows drawn ahead of time. Blurring is far too slow to do for each piece in each frame. */

import type { Face } from "../protocol/wire.generated";
import { fontReady } from "./assets";
import type { Look } from "./look";
import { canShowArt } from "./paintArt";
import { paintSide, traceOutline } from "./paintSide";
import { freeCanvas, type Pen, penOf } from "./pen";

/** A board casts no wider a shadow than a card does, in millimetres. */
const LARGEST_SPAN = 70;
const MARGIN = 0.25;
const PIXELS = 128;
const BLURS = { hard: 0.02, tight: 0.2, wide: 0.8 };

type Softness = keyof typeof BLURS;

const byOutline = new Map<string, HTMLCanvasElement>();
const byDrawing = new WeakMap<Face, Map<string, HTMLCanvasElement>>();

/** The length that a piece's shadow is in proportion to. */
export const shadowSpan = ({ width, height }: Face): number => Math.min(width, height, LARGEST_SPAN);

const isThere = (item: Face["items"][number]): boolean =>
  item.type === "picture" ? canShowArt(item.art) : item.type !== "text" || fontReady(item);

export function stampShadow(pen: Pen, look: Look, softness: Softness): void {
  const { face } = look;
  // With no paper, the body is whatever is drawn: a ring, a leaf, a bag. Cards fill a sleeve out.
  const solid = face.paper !== "" || (look.kind === "sleeve" && Boolean(look.inlays?.length));
  const cache = solid ? byOutline : (byDrawing.get(face) ?? new Map<string, HTMLCanvasElement>());
  if (!solid) byDrawing.set(face, cache);
  const key = `${softness} ${solid ? `${face.width} ${face.height} ${look.form} ${look.radius} ${face.cut}` : face.items.filter(isThere).length}`;
  const margin = shadowSpan(face) * MARGIN;
  const [width, height] = [face.width + 2 * margin, face.height + 2 * margin];
  let canvas = cache.get(key);
  if (!canvas) {
    const density = PIXELS / Math.min(Math.max(width, height), 2 * LARGEST_SPAN);
    canvas = blurred(silhouette(look, solid, width, height, density), margin * density * BLURS[softness]);
    cache.set(key, canvas);
  }
  pen.drawImage(canvas, -width / 2, -height / 2, width, height);
}

function silhouette(look: Look, solid: boolean, width: number, height: number, density: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const pen = penOf(canvas);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(canvas.width / width, canvas.height / height);
  if (solid) {
    traceOutline(pen, look);
    pen.fill();
  } else paintSide(pen, look);
  return canvas;
}

function blurred(shape: HTMLCanvasElement, blur: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: shape.width, height: shape.height });
  const pen = penOf(canvas);
  // The shape is drawn off the canvas, so that only its shadow lands on it.
  pen.shadowOffsetX = 2 * canvas.width;
  pen.shadowColor = "black";
  pen.shadowBlur = blur;
  pen.drawImage(shape, -pen.shadowOffsetX, 0);
  freeCanvas(shape);
  return canvas;
}
