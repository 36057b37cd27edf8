/** Draws art as sharply as the pen's scale calls for, and with a coarser level until that has come. */

import type { Bounds, Point, Size } from "../geometry/pose";
import type { Picture } from "../protocol/wire.generated";
import { coarsestLevel, isWhole, levelFor, sizeOfArt, sizeOfLevel, tilesIn } from "./artLevels";
import { askForTile, hasAnyTile, tileIfLoaded } from "./artTiles";
import type { Pen } from "./pen";
import { tinted } from "./tinting";

type Box = Point & Size;
type Placed = Box & Partial<Pick<Picture, "whole" | "tint">>;

const forerunners = new Map<string, string>();

/** Until `art` has come, the picture that it replaces is shown. */
export function artSucceeds(art: string, forerunner: string): void {
  if (!hasAnyTile(art)) forerunners.set(art, forerunners.get(forerunner) ?? forerunner);
}

export const canShowArt = (art: string): boolean => hasAnyTile(art) || hasAnyTile(forerunners.get(art) ?? art);

/** Centred on the box, and cropped to it. Call it also while there is nothing to show, as it starts the fetches. */
export function paintArt(pen: Pen, art: string, box: Placed, fit: "cover" | "contain" = "cover"): void {
  paintFitted(pen, art, box, fit, true);
  const forerunner = forerunners.get(art);
  if (forerunner && hasAnyTile(art)) forerunners.delete(art);
  else if (forerunner) paintFitted(pen, forerunner, box, fit, false);
}

function paintFitted(pen: Pen, art: string, box: Placed, fit: "cover" | "contain", fetches: boolean): void {
  const size = sizeOfArt(art);
  const whole = wholeOf(size, box, fit);
  const { width, height } = whole;
  const scale = Math.max(width / size.width, height / size.height);
  const transform = pen.getTransform();
  const density = Math.max(Math.hypot(transform.a, transform.b), Math.hypot(transform.c, transform.d));
  const wanted = levelFor(size, scale * density);
  let base = wanted;
  while (!isWhole(size, base)) base++;
  const part = partOf(whole, base === wanted ? [box] : [box, onCanvas(pen, transform)]);
  if (part.left >= part.right || part.top >= part.bottom) return;

  const loadedAt = (level: number) =>
    tilesIn(size, level, part).map((tile) => ({ ...tile, image: tileIfLoaded(art, tile.name) }));
  const isComplete = (tiles: ReturnType<typeof loadedAt>) => tiles.every(({ image }) => image);
  // From the coarsest that is needed to fill the gaps.
  const layers = [{ level: wanted, tiles: loadedAt(wanted) }];
  const sharper = (level: number) => level >= 0 && isWhole(size, level) && tileIfLoaded(art, `${level}-0-0`);
  if (!isComplete(layers[0]?.tiles ?? [])) {
    const level = [base - 1, base - 2, base - 3].find(sharper);
    if (level !== undefined) layers[0] = { level, tiles: loadedAt(level) };
    else if (fetches)
      for (const at of new Set([base, wanted])) for (const { name } of tilesIn(size, at, part)) askForTile(art, name);
  }
  for (let level = wanted + 1; level <= coarsestLevel(size) && !isComplete(layers[0]?.tiles ?? []); level++) {
    layers.unshift({ level, tiles: loadedAt(level) });
  }

  pen.imageSmoothingQuality = "high";
  const kept = partOf(whole, [box]);
  for (const { level, tiles } of layers) {
    const pixels = sizeOfLevel(size, level);
    const [across, down] = [width / pixels.width, height / pixels.height];
    for (const { image, left, top } of tiles) {
      if (!image) continue;
      const [x, y] = [Math.max(left, kept.left * pixels.width), Math.max(top, kept.top * pixels.height)];
      const w = Math.min(left + image.width, kept.right * pixels.width) - x;
      const h = Math.min(top + image.height, kept.bottom * pixels.height) - y;
      const source = box.tint ? tinted(art, image, box.tint) : image;
      pen.drawImage(source, x - left, y - top, w, h, whole.x + x * across, whole.y + y * down, w * across, h * down);
    }
  }
}

function wholeOf(size: Size, box: Placed, fit: "cover" | "contain"): Box {
  if (box.whole) return { x: box.whole[0], y: box.whole[1], width: box.whole[2], height: box.whole[3] };
  const scale = (fit === "cover" ? Math.max : Math.min)(box.width / size.width, box.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}

/** What all the boxes have in common, in fractions of `whole`. */
function partOf(whole: Box, boxes: readonly Box[]): Bounds {
  const all = [whole, ...boxes];
  return {
    left: (Math.max(...all.map(({ x }) => x)) - whole.x) / whole.width,
    top: (Math.max(...all.map(({ y }) => y)) - whole.y) / whole.height,
    right: (Math.min(...all.map(({ x, width }) => x + width)) - whole.x) / whole.width,
    bottom: (Math.min(...all.map(({ y, height }) => y + height)) - whole.y) / whole.height,
  };
}

/** All of the canvas, in the pen's own units. */
function onCanvas({ canvas: { width, height } }: Pen, transform: DOMMatrix): Box {
  const back = transform.inverse();
  const corners = [0, width].flatMap((x) => [0, height].map((y) => back.transformPoint({ x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
