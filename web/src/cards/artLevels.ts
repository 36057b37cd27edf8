/** The levels of detail of a picture, and the tiles of its large levels, as `faces/pictures/levels.py` makes them. */

import type { Bounds, Size } from "../geometry/pose";

const TILE = 512;
const LARGEST_WHOLE = 1_280;
const SMALLEST_LEVEL = 100;
/** A level may be stretched by this much before the next one is worth fetching. */
const LEEWAY = 1.15;

/** Where it starts in its level. It is named by level, column and row. */
export interface Tile {
  readonly name: string;
  readonly left: number;
  readonly top: number;
}

/** Of level 0, which is the sharpest. An address of art ends with it. */
export function sizeOfArt(art: string): Size {
  const [width = 1, height = 1] = art.slice(art.lastIndexOf(".") + 1).split("x");
  return { width: Number(width) || 1, height: Number(height) || 1 };
}

export const sizeOfLevel = ({ width, height }: Size, level: number): Size => ({
  width: Math.ceil(width / 2 ** level),
  height: Math.ceil(height / 2 ** level),
});

const longSide = ({ width, height }: Size): number => Math.max(width, height);

export const coarsestLevel = (size: Size): number =>
  Math.max(0, 31 - Math.clz32(Math.floor(longSide(size) / SMALLEST_LEVEL)));

export const isWhole = (size: Size, level: number): boolean => longSide(sizeOfLevel(size, level)) <= LARGEST_WHOLE;

/** `scale` is how many device pixels one pixel of level 0 takes. */
export const levelFor = (size: Size, scale: number): number =>
  Math.min(coarsestLevel(size), Math.max(0, Math.floor(Math.log2(LEEWAY / scale))));

/** Those that cover a part of the picture, given in fractions of its width and height. In reading order. */
export function tilesIn(size: Size, level: number, part: Bounds): Tile[] {
  if (isWhole(size, level)) return [{ name: `${level}-0-0`, left: 0, top: 0 }];
  const { width, height } = sizeOfLevel(size, level);
  const span = (from: number, to: number, length: number): [number, number] => [
    Math.max(0, Math.floor((from * length) / TILE)),
    Math.min(Math.ceil(length / TILE), Math.ceil((to * length) / TILE)),
  ];
  const [[firstColumn, columns], [firstRow, rows]] = [
    span(part.left, part.right, width),
    span(part.top, part.bottom, height),
  ];
  const tiles: Tile[] = [];
  for (let row = firstRow; row < rows; row++) {
    for (let column = firstColumn; column < columns; column++) {
      tiles.push({ name: `${level}-${column}-${row}`, left: column * TILE, top: row * TILE });
    }
  }
  return tiles;
}
