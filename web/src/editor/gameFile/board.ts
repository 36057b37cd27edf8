/** A `grid` of the file as the table would have it. The server's game/schema/board_settings.py does the same sums. */

import { type Cell, cellNamed, Grid, hasNodes, type SpotKind } from "../../geometry/grids";
import { middleOf } from "../../geometry/outline";
import type { BoardView } from "../../protocol/wire.generated";
import { isKeys } from "./form";
import { type Keys, keysOf, listOf, pairOf, wordsOf } from "./schema";
import { type At, centresOfTrack, courseOf, pointsIn } from "./track";

export type Extent = "block" | "rings" | "listed" | "open";

const HEX_RATIO = Math.sqrt(3) / 2;
/** Rings of an open lattice that are drawn round its middle. */
const GLIMPSE = 4;

export function extentOf({ open, radius, columns, rows }: Keys): Extent {
  return open ? "open" : radius != null ? "rings" : columns || rows ? "block" : "listed";
}

export const cellNames = ({ cells }: Keys): string[] => (isKeys(cells) ? Object.keys(cells) : wordsOf(cells));

/** The settings of each node, region or spot that has some. */
export const namedIn = ({ nodes, regions, cells }: Keys): Keys => keysOf(nodes ?? regions ?? cells);

export function regionsOf({ regions }: Keys): (readonly [name: string, corners: At[]])[] {
  return Object.entries(keysOf(regions)).map(([name, region]) => [name, pointsIn(keysOf(region).points ?? region)]);
}

export function nodesOf(grid: Keys): (readonly [string, number, number])[] {
  const { type, nodes, cell } = grid;
  if (type === "track")
    return centresOfTrack(grid, pairOf(cell) ?? [50, 50]).map((at, index) => [String(index), ...at]);
  if (type === "map") {
    return regionsOf(grid).map(([name, points]) => {
      const { x, y } = middleOf({ shape: "polygon", width: 0, height: 0, points });
      return [name, ...(pairOf(keysOf(keysOf(grid.regions)[name]).at) ?? [x, y])];
    });
  }
  return Object.entries(keysOf(nodes)).map(([name, node]) => [name, ...(pairOf(keysOf(node).at ?? node) ?? [0, 0])]);
}

export function pairsOf({ edges }: Keys): [string, string][] {
  return listOf(edges)
    .map(wordsOf)
    .flatMap((path) => path.slice(1).map((to, at): [string, string] => [path[at] ?? "", to]));
}

/** Every sort of spot that some piece snaps to, and cells. */
export function spotKindsOf({ snap }: Keys): SpotKind[] {
  const used = (isKeys(snap) ? Object.values(snap) : [snap]).flatMap(wordsOf);
  return (["cells", "nodes", "edges"] as const).filter((kind) => kind === "cells" || used.includes(kind));
}

function block(columns: number, rows: number): Cell[] {
  return Array.from({ length: columns * rows }, (_, at): Cell => [at % columns, Math.floor(at / columns)]);
}

function around([across, down]: Cell, rings: number, isHex: boolean): Cell[] {
  const steps = block(2 * rings + 1, 2 * rings + 1).map(([q, r]): Cell => [q - rings, r - rings]);
  return steps.filter(([q, r]) => !isHex || Math.abs(q + r) <= rings).map(([q, r]) => [across + q, down + r]);
}

/** Those that are named count even off the board, so that they can be fixed. `withRim` adds the neighbours of a list. */
function cellsOf(grid: Keys, withRim: boolean): Cell[] {
  const [isHex, extent] = [grid.type === "hex", extentOf(grid)];
  const within = (value: unknown, most: number) => Math.max(0, Math.min(Math.floor(Number(value)) || 0, most));
  const named = cellNames(grid)
    .map(cellNamed)
    .filter((cell) => cell !== undefined);
  const setIn = ([column, row]: Cell): Cell =>
    !isHex ? [column, row] : grid.orientation === "flat" ? [column, row - (column >> 1)] : [column - (row >> 1), row];
  const rim = () => (named.length ? named : [[0, 0] as const]).flatMap((cell) => around(cell, 1, isHex));
  const cells = {
    block: () => block(within(grid.columns, 100), within(grid.rows, 100)).map(setIn),
    rings: () => around([0, 0], within(grid.radius, 50), isHex),
    open: () => [...around([0, 0], GLIMPSE, isHex), ...rim()],
    listed: () => (withRim || !named.length ? rim() : []),
  }[extent]();
  return [...new Map([...cells, ...named].map((cell) => [String(cell), cell])).values()];
}

export function boardOf(grid: Keys, withRim = false): BoardView {
  const type = (["hex", "graph", "track", "map"] as const).find((each) => each === grid.type) ?? "square";
  const [width, height] = pairOf(grid.cell) ?? [50, 50];
  const long = width / HEX_RATIO;
  const box =
    type !== "hex"
      ? ([width, height] as const)
      : grid.orientation === "flat"
        ? ([long, width] as const)
        : ([width, long] as const);
  const nodes = hasNodes({ type }) ? nodesOf(grid) : [];
  const indexOf = new Map(nodes.map(([name], index) => [name, index]));
  const ends = pairsOf(grid).map(([one, other]) => [indexOf.get(one) ?? -1, indexOf.get(other) ?? -1] as const);
  const links = [...new Map(ends.map((link) => [String(link), link])).values()];
  const cells = hasNodes({ type }) ? [] : cellsOf(grid, withRim);
  const outlines = type === "map" ? regionsOf(grid).map(([, points]) => points) : [];
  const isRound = type === "graph" || (type === "track" && courseOf(grid) === "drawn");
  const look = { colors: wordsOf(grid.colors), named: [], isRound, showsNames: false, art: null };
  return { type, box, origin: [0, 0], cells, nodes, links, outlines, snap: [], ...look };
}

export function spotsOf(grid: Keys) {
  return new Grid(boardOf(grid)).spots(spotKindsOf(grid), () => true);
}
