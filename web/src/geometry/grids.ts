/** The cells, nodes and edges of a board, from the board's centre. The server's geometry/grids.py does the same sums. */

import type { BoardView } from "../protocol/wire.generated";
import { areaOf, distanceOutside } from "./outline";
import { distance, type Point } from "./pose";

export type SpotKind = "cells" | "nodes" | "edges";
export type Cell = readonly [across: number, down: number];
/** Whether a point of an open lattice can take a piece. */
export type Within = (point: Point) => boolean;

export interface Spot extends Point {
  readonly name: string;
  readonly kind: SpotKind;
  /** Along an edge, from 0 to under 180. */
  readonly angle: number;
}

/** Between the names of the cells that meet at a node or an edge. */
export const JOINT = "|";

const HEX_RATIO = Math.sqrt(3) / 2;
const EVERY_KIND: readonly SpotKind[] = ["cells", "nodes", "edges"];
const CELL_NAME = /^\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*$/;
const ROUND_A_SQUARE = [1, 0, -1, 0].map((across, index): Cell => [across, [0, 1, 0, -1][index] ?? 0]);
const ROUND_A_HEXAGON = [1, 0, -1, -1, 0, 1].map((q, index): Cell => [q, [0, 1, 1, 0, -1, -1][index] ?? 0]);

/** Whether its cells are listed one by one, and form no lattice. */
export const hasNodes = ({ type }: Pick<BoardView, "type">): boolean => type !== "square" && type !== "hex";

export class Grid {
  readonly isOpen: boolean;
  private readonly cellNames: ReadonlySet<string>;
  /** By the names of their nodes, sorted. */
  private readonly graphSpots = new Map<string, Spot>();
  private readonly listed = new Map<string, Spot[]>();

  constructor(private readonly board: BoardView) {
    this.isOpen = !hasNodes(board) && !board.cells.length;
    this.cellNames = new Set(board.cells.map(String));
    const nodes = board.nodes.map(([name, x, y]): Spot => ({ name, kind: "cells", x, y, angle: 0 }));
    for (const node of nodes) this.graphSpots.set(node.name, node);
    for (const [one, other] of board.links.map((link) => link.map((index) => nodes[index]))) {
      if (!one || !other) continue;
      const name = one.name + JOINT + other.name;
      const angle = direction(other.x - one.x, other.y - one.y);
      this.graphSpots.set(graphKey(name), { name, kind: "edges", ...meanOf([one, other]), angle });
    }
  }

  centre([across, down]: Cell): Point {
    const { type, box, origin } = this.board;
    const [width, height] = box;
    const at = (x: number, y: number) => ({ x: origin[0] + x, y: origin[1] + y });
    if (type === "square") return at(across * width, down * height);
    if (height > width) return at((across + down / 2) * width, down * width * HEX_RATIO);
    return at(across * height * HEX_RATIO, (down + across / 2) * height);
  }

  has(cell: Cell): boolean {
    return this.isOpen || this.cellNames.has(String(cell));
  }

  /** The cells that meet at a node or an edge may be given in any order. */
  find(name: string): Spot | undefined {
    if (hasNodes(this.board)) return this.graphSpots.get(graphKey(name));
    const parts = name.split(JOINT);
    const cells = parts.map(cellNamed).filter((cell) => cell !== undefined);
    const own = cells.find((cell) => this.has(cell));
    if (!own || cells.length !== parts.length) return undefined;
    return this.spotsOf(own, EVERY_KIND).find((spot) => spot.name === nameOf(cells));
  }

  nearest(point: Point, kinds: readonly SpotKind[], within: Within): Spot | undefined {
    if (this.board.outlines.length && !kinds.includes("edges")) {
      // Where one region lies in another, the smaller has the point.
      const ranks = this.board.outlines.map((points, index) => {
        const area = Math.round(areaOf({ shape: "polygon", width: 0, height: 0, points }));
        return { index, away: snapped(distanceOutside(points, point)), area };
      });
      return this.spots(kinds, within)[ranks.sort((a, b) => a.away - b.away || a.area - b.area)[0]?.index ?? 0];
    }
    if (hasNodes(this.board)) return closest(this.spots(kinds, within), point);
    const cell = this.cellAt(point);
    if (!this.isOpen) return closest(this.has(cell) ? this.spotsOf(cell, kinds) : this.spots(kinds, within), point);
    const near = block(cell, 1).flatMap((each) => this.spotsOf(each, kinds));
    return closest(near.filter(within), point) ?? closest(near, point);
  }

  /** In reading order; a graph's as it lists them. An open lattice gives at least `most`, from its middle out. */
  spots(kinds: readonly SpotKind[], within: Within, most = 0): readonly Spot[] {
    if (hasNodes(this.board)) {
      const wanted = kinds.map((kind) => (kind === "edges" ? kind : "cells"));
      return [...this.graphSpots.values()].filter(({ kind }) => wanted.some((each) => each === kind));
    }
    if (this.isOpen) {
      const out = ({ x, y }: Point) => snapped(Math.hypot(x, y));
      const spots = this.inReadingOrder(block([0, 0], Math.floor(Math.sqrt(most)) + 1), kinds);
      const usable = spots.sort((a, b) => out(a) - out(b)).filter(within);
      return usable.length ? usable : spots.slice(0, 1);
    }
    const spots = this.listed.get(String(kinds)) ?? this.inReadingOrder(this.board.cells, kinds);
    this.listed.set(String(kinds), spots);
    return spots;
  }

  /** Of the whole lattice. The nearest centre is a corner of the parallelogram of centres round the point. */
  cellAt(point: Point): Cell {
    const [across, down] = this.coordinatesOf(point);
    const [left, top] = [Math.floor(across), Math.floor(down)];
    const corners = [0, 1, 2, 3].map((corner): Cell => [left + (corner % 2), top + (corner >> 1)]);
    const away = (cell: Cell) => snapped(distance(this.centre(cell), point));
    return corners.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  /** In cells, and parts of one. */
  private coordinatesOf({ x, y }: Point): Cell {
    const { type, box, origin } = this.board;
    const [[width, height], dx, dy] = [box, x - origin[0], y - origin[1]];
    if (type === "square") return [dx / width, dy / height];
    if (height > width) {
      const down = dy / (width * HEX_RATIO);
      return [dx / width - down / 2, down];
    }
    const across = dx / (height * HEX_RATIO);
    return [across, dy / height - across / 2];
  }

  private spotsOf(cell: Cell, kinds: readonly SpotKind[]): Spot[] {
    const isSquare = this.board.type === "square";
    const around = (isSquare ? ROUND_A_SQUARE : ROUND_A_HEXAGON).map(([x, y]): Cell => [cell[0] + x, cell[1] + y]);
    const nodeAfter = (one: Cell, index: number) => {
      const other = around[(index + 1) % around.length] ?? one;
      const opposite: Cell = [one[0] + other[0] - cell[0], one[1] + other[1] - cell[1]];
      return this.spot("nodes", [cell, one, other, ...(isSquare ? [opposite] : [])]);
    };
    return [
      ...(kinds.includes("cells") ? [this.spot("cells", [cell])] : []),
      ...(kinds.includes("nodes") ? around.map(nodeAfter) : []),
      ...(kinds.includes("edges") ? around.map((other) => this.spot("edges", [cell, other])) : []),
    ];
  }

  private spot(kind: SpotKind, cells: readonly Cell[]): Spot {
    const centres = cells.map((cell) => this.centre(cell));
    const [one, other] = centres;
    const angle = kind === "edges" && one && other ? direction(one.y - other.y, other.x - one.x) : 0;
    return { name: nameOf(cells), kind, ...meanOf(centres), angle };
  }

  private inReadingOrder(cells: readonly Cell[], kinds: readonly SpotKind[]): Spot[] {
    const spots = new Map(cells.flatMap((cell) => this.spotsOf(cell, kinds)).map((spot) => [spot.name, spot]));
    return [...spots.values()].sort((a, b) => snapped(a.y) - snapped(b.y) || snapped(a.x) - snapped(b.x));
  }
}

const grids = new WeakMap<BoardView, Grid>();

export function gridOf(board: BoardView): Grid {
  const grid = grids.get(board) ?? new Grid(board);
  grids.set(board, grid);
  return grid;
}

export function cellNamed(name: string): Cell | undefined {
  const found = CELL_NAME.exec(name);
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

const nameOf = (cells: readonly Cell[]): string => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]).join(JOINT);

const graphKey = (name: string): string =>
  [...new Set(name.split(JOINT).map((part) => part.trim()))].sort().join(JOINT);

function meanOf(points: readonly Point[]): Point {
  const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

function block([across, down]: Cell, reach: number): Cell[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach);
  return steps.flatMap((y) => steps.map((x): Cell => [across + x, down + y]));
}

function closest(spots: readonly Spot[], point: Point): Spot | undefined {
  let best: Spot | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const away = snapped(distance(spot, point));
    if (away < least) [best, least] = [spot, away];
  }
  return best;
}

const direction = (dx: number, dy: number): number =>
  ((snapped((Math.atan2(dy, dx) * 180) / Math.PI) + 180_000) % 180_000) / 1000;

/** In thousandths, so that a tie is a tie here and on the server, whatever the last bits of a sum. */
const snapped = (value: number): number => Math.floor(value * 1000 + 0.5001);
