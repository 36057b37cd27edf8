/** The outlines of a board's cells, and of the board as a whole. In millimetres from its centre. */

import { type Cell, gridOf } from "../../geometry/grids";
import { Lookup } from "../../geometry/lookup";
import { corners } from "../../geometry/outline";
import { distance, type Point } from "../../geometry/pose";
import type { Picture } from "../../protocol/picture";
import type { BoardView, SpaceOutline } from "../../protocol/wire.generated";

/** An open lattice that spans the table. It is a pattern on the felt, and so is never named, lit or picked. */
export function isBoundless({ welcome }: Picture, { board, on, width, height }: SpaceOutline): boolean {
  return board !== null && !on && gridOf(board).isOpen && (width >= welcome.width || height >= welcome.height);
}

/** From the cell's centre. A disc has none. */
export function cornersOfCell({ type, isRound, box: [width, height] }: BoardView): Point[] {
  return isRound ? [] : corners({ shape: type === "hex" ? "hexagon" : "rectangle", width, height, points: [] });
}

/** A cell's centre, and for a map's region, which one it is. */
export type CellAt = Point & { readonly name?: string };

export function regionOf({ nodes, outlines }: BoardView, name: string | undefined) {
  return outlines.length ? outlines[nodes.findIndex(([each]) => each === name)] : undefined;
}

export function pathOfCells(board: BoardView, centres: readonly CellAt[]): Path2D {
  const path = new Path2D();
  for (const region of board.outlines.length ? centres.map(({ name }) => regionOf(board, name) ?? []) : []) {
    for (const [index, [x, y]] of region.entries()) index ? path.lineTo(x, y) : path.moveTo(x, y);
    path.closePath();
  }
  if (board.outlines.length) return path;
  const rim = cornersOfCell(board);
  const [across, down] = [board.box[0] / 2, board.box[1] / 2];
  for (const { x, y } of centres) {
    const first = rim.at(-1) ?? { x: across, y: 0 };
    path.moveTo(x + first.x, y + first.y);
    if (!rim.length) path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    // Not `closePath`, whose cost in Chromium grows with the length of the path.
    for (const corner of rim) path.lineTo(x + corner.x, y + corner.y);
  }
  return path;
}

export const isColored = ({ colors, named, art }: BoardView): boolean =>
  art !== null || colors.length > 0 || named.some(({ color, art }) => color || art);

/** With three colours no two hexagons of one colour touch. */
export function colorOf({ type, colors }: BoardView, [across, down]: Cell): string | undefined {
  const turn = type === "hex" ? across - down : across + down;
  return colors.at(turn % colors.length);
}

const silhouettes = new WeakMap<BoardView, Path2D>();

/** Round all the cells of a bounded board, and round any holes in it. */
export function silhouetteOf(board: BoardView): Path2D {
  const path = silhouettes.get(board) ?? traceSides(outerSides(board));
  silhouettes.set(board, path);
  return path;
}

type Side = readonly [from: Point, to: Point];

function outerSides(board: BoardView): Side[] {
  const grid = gridOf(board);
  const rim = cornersOfCell(board);
  const middle = grid.centre([0, 0]);
  const sides = rim.map((from, index) => {
    const to = rim[(index + 1) % rim.length] ?? from;
    return { from, to, beyond: grid.cellAt({ x: middle.x + from.x + to.x, y: middle.y + from.y + to.y }) };
  });
  return board.cells.flatMap((cell) => {
    const { x, y } = grid.centre(cell);
    const placed = (corner: Point) => ({ x: x + corner.x, y: y + corner.y });
    const outer = sides.filter(({ beyond }) => !grid.has([cell[0] + beyond[0], cell[1] + beyond[1]]));
    return outer.map(({ from, to }): Side => [placed(from), placed(to)]);
  });
}

/** Sizes are rounded for the wire, so the corners of two hexagons meet only to within this. */
const NEAR_ENOUGH = 0.05;

function traceSides(sides: readonly Side[]): Path2D {
  const byStart = new Lookup<Side>(10);
  for (const side of sides) byStart.add(side, side[0], NEAR_ENOUGH);
  const left = new Set(sides);
  const path = new Path2D();
  for (const first of left) {
    path.moveTo(first[0].x, first[0].y);
    for (let side: Side | undefined = first; side; ) {
      const end: Point = side[1];
      left.delete(side);
      path.lineTo(end.x, end.y);
      side = byStart.near(end, 0).find((next) => left.has(next) && distance(next[0], end) < NEAR_ENOUGH);
    }
    path.closePath();
  }
  return path;
}
