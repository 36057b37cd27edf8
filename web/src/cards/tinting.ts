/** Colours art. The server's faces/pictures/coloring.py does the same for print. */

import { freeCanvas, penOf } from "./pen";

const BRIGHTEST_BLACK = 64;
const TINTS_KEPT = 24;

const kept = new WeakMap<ImageBitmap, Map<string, HTMLCanvasElement>>();
/** Art that is not all black. One bright tile settles it for the rest. */
const bright = new Set<string>();

export function tinted(art: string, image: ImageBitmap, color: string): HTMLCanvasElement {
  const tints = kept.get(image) ?? new Map<string, HTMLCanvasElement>();
  const known = tints.get(color);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const pen = penOf(canvas);
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  if (data.some((level, at) => at % 4 < 3 && level > BRIGHTEST_BLACK && (data[at | 3] ?? 0) > 127)) bright.add(art);
  const isBright = bright.has(art);
  for (const band of [0, 1, 2]) {
    const level = Number.parseInt(color.slice(1 + 2 * band, 3 + 2 * band), 16);
    for (let at = band; at < data.length; at += 4) data[at] = isBright ? ((data[at] ?? 0) * level) / 255 : level;
  }
  pen.putImageData(pixels, 0, 0);
  if (tints.size >= TINTS_KEPT) {
    tints.forEach(freeCanvas);
    tints.clear();
  }
  kept.set(image, tints.set(color, canvas));
  return canvas;
}
