/** How a board is painted: a lattice of cells or a list of them, and its named cells. The pen is in the board's frame. */

import { artVersion } from "../../cards/artTiles";
import { paintArt } from "../../cards/paintArt";
import { BOLD, baselineAt, type Pen, paintText, penOf, writingFontsVersion } from "../../cards/pen";
import { type Cell, gridOf, hasNodes } from "../../geometry/grids";
import { around, type Bounds, type Point, radians, union, within } from "../../geometry/pose";
import type { BoardView, CellView } from "../../protocol/wire.generated";
import { inkOn, token } from "../../styles/tokens";
import { type CellAt, colorOf, isColored, pathOfCells, silhouetteOf } from "../layout/boardShapes";

/** With more cells in sight than this, one tile of them is repeated, which costs the same however many there are. */
const MOST_TRACED = 1200;
/** In pixels. */
const SMALLEST_LETTERS = 5;
const SMALLEST_RULED = 3;
/** In millimetres. */
const WIDEST_FRAME = 7;
const NODE_PAPER = "#efe9d8";
/** Of every fifth spot of a track, to count by. */
const FIFTH_PAPER = "#dccfa8";
const OVER_A_PICTURE = 0.4;

export interface Finish {
  /** The colour that shows on what the board lies on. */
  readonly ink: string;
  /** Pixels to the millimetre, and the board's angle on the screen. */
  readonly scale: number;
  readonly rotation: number;
  /** It lies on the felt as a thing of its own, rather than being printed on a piece. */
  readonly framed: boolean;
  /** A picture or a piece lies under it, which must show through. */
  readonly isOnArt: boolean;
}

/** It grows as its art and fonts arrive. */
export function assetsVersionOfBoard(board: BoardView): number {
  const lettered = board.showsNames || board.named.some(({ label }) => label);
  const pictures = [board, ...board.named];
  return pictures.reduce(
    (sum, { art }) => sum + (art ? artVersion(art) : 0),
    Number(lettered && writingFontsVersion()),
  );
}

export function paintBoard(pen: Pen, board: BoardView, finish: Finish): void {
  const sight = inSight(pen, Math.max(...board.box));
  const grid = gridOf(board);
  const isInSight = (at: Point) => board.type === "map" || within(sight, at);
  const named = board.named.flatMap((cell) => {
    const at = (cell.color || cell.art || cell.label) && placeOf(board, cell);
    return at && isInSight(at) ? [{ ...cell, at }] : [];
  });
  const nodes = board.nodes.map(([name, x, y]) => ({ name, x, y }));
  const filled = named.filter(({ color, art }) => color || art);
  if (hasNodes(board)) paintNodes(pen, board, nodes, finish);
  else if (!grid.isOpen) paintBase(pen, board, finish);
  faded(pen, board.art ? OVER_A_PICTURE : 1, () => {
    if (!hasNodes(board)) paintLattice(pen, board, finish, sight);
    for (const [color, cells] of byColor(filled, ({ color }) => color)) {
      const centres = cells.map(({ at }) => at);
      fillCells(pen, board, centres, color);
    }
  });
  for (const { art, at } of filled) if (art) paintCellArt(pen, board, art, at);
  const ruled = hasNodes(board) ? nodes : filled.map(({ at }) => at);
  const line = board.type === "map" ? "rgb(0 0 0 / 65%)" : "rgb(0 0 0 / 34%)";
  if (ruled.length <= MOST_TRACED) rule(pen, board, ruled, line, finish.scale);
  const own = new Map(named.map((cell) => [cell.name, cell]));
  const plain = (name: string): CellView => ({ name, label: "", art: null, color: null, landing: null });
  for (const at of nodes.filter(isInSight)) paintLabel(pen, board, own.get(at.name) ?? plain(at.name), at, finish);
  if (hasNodes(board)) return;
  for (const cell of named) paintLabel(pen, board, cell, cell.at, finish);
  if (board.showsNames) paintNumbers(pen, board, own, finish, sight);
}

const places = new WeakMap<CellView, CellAt | undefined>();

function placeOf(board: BoardView, cell: CellView): CellAt | undefined {
  if (!places.has(cell)) places.set(cell, gridOf(board).find(cell.name));
  return places.get(cell);
}

/** The canvas, in the pen's frame. */
function inSight(pen: Pen, margin: number): Bounds {
  const { width, height } = pen.canvas;
  const back = pen.getTransform().inverse();
  const ends = [0, width].flatMap((x) => [0, height].map((y) => around(back.transformPoint({ x, y }), margin)));
  return ends.reduce(union);
}

/** A coloured board is a slab with a frame. A plain one is only marked out, as a space is. */
function paintBase(pen: Pen, board: BoardView, { ink, scale, framed }: Finish): void {
  const silhouette = silhouetteOf(board);
  const band = (width: number, color: string) => {
    pen.lineWidth = width;
    pen.strokeStyle = color;
    pen.stroke(silhouette);
  };
  if (framed && isColored(board)) {
    const frame = Math.min(WIDEST_FRAME, Math.min(...board.box) * 0.14);
    for (const shadow of [3.6, 2.9, 2.4]) band(frame * shadow, "rgb(0 0 0 / 9%)");
    band(frame * 2, token("rail-light"));
    band(frame * 1.6, token("rail"));
    pen.fillStyle = token("rail-light");
  } else {
    faded(pen, 0.4, () => band(2 / scale, ink));
    pen.fillStyle = framed ? "rgb(0 0 0 / 12%)" : "transparent";
  }
  pen.fill(silhouette);
}

/** In cells. */
function spanInSight(board: BoardView, sight: Bounds): Bounds {
  const grid = gridOf(board);
  const ends = [sight.left, sight.right].flatMap((x) => [sight.top, sight.bottom].map((y) => grid.cellAt({ x, y })));
  return ends.map(([x, y]) => around({ x, y }, 0)).reduce(union);
}

/** At the top of each cell, clear of what stands in its middle. */
function paintNumbers(pen: Pen, board: BoardView, own: Map<string, CellView>, finish: Finish, sight: Bounds): void {
  const [grid, span] = [gridOf(board), Math.min(...board.box)];
  const size = span * 0.16;
  if (size * finish.scale < SMALLEST_LETTERS) return;
  const { left, right, top, bottom } = spanInSight(board, sight);
  for (const cell of cellsFrom([left, top], [right, bottom]).filter((each) => grid.has(each))) {
    const [text, { x, y }] = [String(cell), grid.centre(cell)];
    const ground = own.get(text)?.color ?? colorOf(board, cell);
    const color = board.art ? "#222222" : ground ? inkOn(ground) : finish.ink;
    const run = { x: 0, y: baselineAt(-0.36 * span, size), text, size, width: span * 0.5, font: BOLD, color };
    pen.save();
    pen.translate(x, y);
    pen.rotate(radians(-finish.rotation));
    faded(pen, 0.7, () => paintText(pen, run, "center"));
    pen.restore();
  }
}

function paintLattice(pen: Pen, board: BoardView, finish: Finish, sight: Bounds): void {
  const grid = gridOf(board);
  const { left, right, top, bottom } = spanInSight(board, sight);
  if (!grid.isOpen && board.cells.length <= MOST_TRACED) paintCells(pen, board, board.cells, finish);
  else if ((right - left + 1) * (bottom - top + 1) <= MOST_TRACED) {
    const cells = cellsFrom([left, top], [right, bottom]).filter((cell) => grid.has(cell));
    paintCells(pen, board, cells, finish);
  } else {
    pen.fillStyle = patternOf(pen, board, finish);
    if (grid.isOpen) pen.fillRect(sight.left, sight.top, sight.right - sight.left, sight.bottom - sight.top);
    else pen.fill(silhouetteOf(board));
  }
}

function cellsFrom([left, top]: Cell, [right, bottom]: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let down = top; down <= bottom; down++)
    for (let across = left; across <= right; across++) cells.push([across, down]);
  return cells;
}

function paintCells(pen: Pen, board: BoardView, cells: readonly Cell[], { ink, scale }: Finish): void {
  const grid = gridOf(board);
  const centresOf = (some: readonly Cell[]) => some.map((cell) => grid.centre(cell));
  for (const [color, alike] of byColor(cells, (cell) => colorOf(board, cell))) {
    fillCells(pen, board, centresOf(alike), color);
  }
  if (board.colors.length) rule(pen, board, centresOf(cells), "rgb(0 0 0 / 22%)", scale);
  else faded(pen, grid.isOpen ? 0.17 : 0.3, () => rule(pen, board, centresOf(cells), ink, scale));
}

/** The colours repeat after as many cells as there are colours. For hexagons that tile is a rhombus, kept as a square. */
function patternOf(pen: Pen, board: BoardView, finish: Finish): CanvasPattern | string {
  const grid = gridOf(board);
  const period = board.colors.length || 1;
  const [start, across, down] = [grid.centre([0, 0]), grid.centre([period, 0]), grid.centre([0, period])];
  const tile = document.createElement("canvas");
  const side = Math.max(2, Math.ceil(period * Math.min(...board.box) * finish.scale * devicePixelRatio));
  Object.assign(tile, { width: side, height: side });
  const axes = [across, down].flatMap(({ x, y }) => [(x - start.x) / side, (y - start.y) / side]);
  const toBoard = new DOMMatrix([...axes, start.x, start.y]);
  const tilePen = penOf(tile);
  tilePen.setTransform(toBoard.inverse());
  paintCells(tilePen, board, cellsFrom([-1, -1], [period + 1, period + 1]), finish);
  const pattern = pen.createPattern(tile, "repeat");
  pattern?.setTransform(toBoard);
  return pattern ?? "transparent";
}

function paintNodes(pen: Pen, board: BoardView, nodes: readonly CellAt[], { ink, scale, isOnArt }: Finish): void {
  pen.beginPath();
  for (const [from, to] of board.links.map((link) => link.map((index) => nodes[index]))) {
    if (!from || !to) continue;
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.lineWidth = Math.max(Math.min(...board.box) * 0.09, 1 / scale);
  pen.strokeStyle = ink;
  faded(pen, 0.4, () => pen.stroke());
  const plain = (index: number) => (board.type === "track" && index % 5 === 0 ? FIFTH_PAPER : NODE_PAPER);
  const isClear = isOnArt && board.type === "map";
  const paper = (_: Point, index: number) => colorOf(board, [index, 0]) ?? (isClear ? null : plain(index));
  faded(pen, isOnArt && !board.isRound ? OVER_A_PICTURE : 1, () => {
    for (const [color, alike] of byColor(nodes, paper)) fillCells(pen, board, alike, color);
  });
}

function byColor<Item>(items: readonly Item[], colorFor: (item: Item, index: number) => string | null | undefined) {
  const groups = new Map<string, Item[]>();
  for (const [index, item] of items.entries()) {
    const color = colorFor(item, index);
    if (color && !groups.get(color)?.push(item)) groups.set(color, [item]);
  }
  return groups;
}

function fillCells(pen: Pen, board: BoardView, centres: readonly CellAt[], color: string): void {
  pen.fillStyle = color;
  // One long path is slower to fill than several short ones.
  for (let at = 0; at < centres.length; at += 100) pen.fill(pathOfCells(board, centres.slice(at, at + 100)));
}

function rule(pen: Pen, board: BoardView, centres: readonly CellAt[], color: string, scale: number): void {
  if (Math.min(...board.box) * scale < SMALLEST_RULED) return;
  pen.lineWidth = 1 / scale;
  pen.strokeStyle = color;
  pen.stroke(pathOfCells(board, centres));
}

function faded(pen: Pen, opacity: number, paint: () => void): void {
  const { globalAlpha } = pen;
  pen.globalAlpha *= opacity;
  paint();
  pen.globalAlpha = globalAlpha;
}

/** It fills the cell, and is cropped to it. */
function paintCellArt(pen: Pen, board: BoardView, art: string, at: Point): void {
  const [width, height] = board.box;
  pen.save();
  pen.clip(pathOfCells(board, [at]));
  paintArt(pen, art, { x: at.x - width / 2, y: at.y - height / 2, width, height });
  pen.restore();
}

/** Upright for every seat. A graph's nodes are small and get covered, so their names go beneath them. */
function paintLabel(
  pen: Pen,
  board: BoardView,
  cell: CellView,
  at: Point,
  { ink, scale, rotation, isOnArt }: Finish,
): void {
  const isNode = hasNodes(board);
  const text = cell.label || (isNode && board.showsNames ? cell.name : "");
  const span = Math.min(...board.box);
  const isShort = [...text].length <= 3 && board.type !== "map";
  const beneath = board.isRound && (!isShort || cell.art !== null);
  const size = span * (board.type === "map" ? 0.24 : beneath ? 0.3 : cell.art ? 0.15 : isShort ? 0.36 : 0.17);
  if (!text || size * scale < SMALLEST_LETTERS) return;
  const ground = cell.color ?? (isNode ? NODE_PAPER : colorOf(board, gridOf(board).cellAt(at)));
  const isOnPicture = !beneath && (cell.art !== null || (board.type === "map" && isOnArt));
  // What a step puts in a region stands at its middle.
  const middle =
    board.type === "map" ? -0.36 * span : beneath ? Math.max(...board.box) / 2 + size * 0.8 : cell.art ? span * 0.3 : 0;
  const run = {
    x: 0,
    y: baselineAt(middle, size),
    text,
    size,
    width: span * (beneath || board.type === "map" ? 4 : 0.84),
    font: BOLD,
  };
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(radians(-rotation));
  if (isOnPicture) {
    Object.assign(pen, { shadowColor: "black", shadowBlur: size * scale * 0.5 });
    paintText(pen, { ...run, color: token("on-table") }, "center");
  } else faded(pen, 0.78, () => paintText(pen, { ...run, color: ground && !beneath ? inkOn(ground) : ink }, "center"));
  pen.restore();
}
