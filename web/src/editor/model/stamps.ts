/** What the drawing tools add: plain shapes, and presets that have the settings for a purpose. */

import type { Point, Size } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { ALONE, type Box, type Figure, SMALLEST, type Tiling, tiled, tiledSize } from "../geometry/boxes";
import { pairOf, tidyPoints } from "./edits";

export type Settings = Readonly<Record<string, unknown>>;

export interface Stamp {
  readonly label: string;
  /** What the space is named, with a number if that is taken. */
  readonly name: string;
  readonly shape: Figure["shape"];
  /** Of one space, or one cell of a board, unless it is dragged out to another. */
  readonly size: Size;
  readonly rows: number;
  readonly columns: number;
  readonly board?: "square" | "hex";
  readonly settings: Settings;
}

export interface Preset extends Stamp {
  readonly about: string;
}

const CARD: Size = { width: 70, height: 95 };
const LAYOUT_GAP = 4;
/** A pointy hexagon's height, for a width of 1. */
const HEX_HEIGHT = 2 / Math.sqrt(3);

function stamp(label: string, name: string, changes: Partial<Stamp> = {}): Stamp {
  return { label, name, shape: "rectangle", size: CARD, rows: 1, columns: 1, settings: {}, ...changes };
}

export const SHAPES = {
  rectangle: stamp("Rectangle", "space"),
  ellipse: stamp("Ellipse", "space", { shape: "ellipse", size: { width: 90, height: 90 } }),
  hexagon: stamp("Hexagon", "space", { shape: "hexagon", size: { width: 90, height: 78 } }),
  polygon: stamp("Polygon", "region", { shape: "polygon" }),
  point: stamp("Point", "spot", { shape: "point", size: { width: 40, height: 40 } }),
  layout: stamp("Rows and columns", "slot", { rows: 2, columns: 3, settings: { arrangement: "slot" } }),
  board: stamp("Board", "board", { board: "square", rows: 8, columns: 8, size: { width: 40, height: 40 } }),
};

function preset(label: string, name: string, about: string, settings: Settings, size = CARD): Preset {
  return { ...stamp(label, name, { settings, size }), about };
}

export const PRESETS: readonly Preset[] = [
  preset("Deck", "deck", "A face-down stack to draw from", { role: "draw", arrangement: "stack" }),
  preset("Discard pile", "discard", "A stack that turns cards face up", {
    role: "discard",
    arrangement: "stack",
    faceOnEnter: "up",
  }),
  preset(
    "Row of cards",
    "market",
    "Face up, side by side, with no gaps",
    { role: "supply", arrangement: "row", faceOnEnter: "up" },
    { width: 350, height: 95 },
  ),
  preset("Card slot", "slot", "Holds one piece, in its middle", { role: "play", arrangement: "slot", capacity: 1 }),
  preset(
    "Solitaire column",
    "column",
    "Runs move together; the next card turns up",
    { arrangement: "column", align: "start", gap: -62, carryOnTop: true, flipNewTop: true },
    { width: 70, height: 380 },
  ),
  preset("Foundation", "foundation", "A face-up stack to build on", {
    role: "play",
    arrangement: "stack",
    faceOnEnter: "up",
  }),
  preset("Play area", "play", "Pieces lie where they are put", { role: "play" }, { width: 320, height: 200 }),
  preset(
    "Supply",
    "supply",
    "Tokens in a loose heap",
    { role: "supply", arrangement: "scatter" },
    { width: 110, height: 110 },
  ),
  preset("Bag", "bag", "Nobody knows what comes out", { arrangement: "bag" }, { width: 90, height: 90 }),
];

export const HAND: Settings = { scope: "perSeat", role: "hand", view: "owner", arrangement: "fan" };

export const repeats = ({ shape }: Stamp): boolean => shape !== "polygon" && shape !== "point";

function tilingOf({ rows, columns, board }: Stamp): Tiling {
  return board ? ALONE : { rows, columns, gap: LAYOUT_GAP };
}

/** All of it, with spaces or cells of this size. */
export function wholeSize(stamp: Stamp, size = stamp.size): Size {
  const { board, rows, columns } = stamp;
  if (!board) return tiledSize(size, tilingOf(stamp));
  const [across, down] =
    board === "hex" ? [columns + (rows > 1 ? 0.5 : 0), HEX_HEIGHT * (0.75 * rows + 0.25)] : [columns, rows];
  return { width: size.width * across, height: size.width * down };
}

/** What it makes when it is dragged out from one corner to the other, on the axes of the two points. */
export function draggedOut(stamp: Stamp, from: Point, to: Point, even: boolean): Box {
  const least = wholeSize(stamp, { width: SMALLEST, height: SMALLEST });
  let size = {
    width: Math.max(least.width, Math.abs(to.x - from.x)),
    height: Math.max(least.height, Math.abs(to.y - from.y)),
  };
  if (stamp.board || even) {
    const side = Math.round(SMALLEST * Math.max(size.width / least.width, size.height / least.height));
    size = wholeSize(stamp, { width: side, height: side });
  }
  const x = from.x + ((to.x < from.x ? -1 : 1) * size.width) / 2;
  const y = from.y + ((to.y < from.y ? -1 : 1) * size.height) / 2;
  return { x, y, rotation: 0, ...size };
}

export const figuresOf = (stamp: Stamp, box: Box): Figure[] =>
  tiled({ shape: stamp.shape, ...stamp.size, points: [] }, box, tilingOf(stamp));

/** As in `game.yaml`, with the defaults left out. */
export function settingsOf(stamp: Stamp, box: Box, [one]: readonly Figure[]): Settings {
  const { shape, board, rows, columns } = stamp;
  const rotation = tidyAngle(box.rotation);
  const pose = { at: pairOf(box), ...(rotation && { rotation }) };
  if (!one || shape === "point") return { ...pose, shape };
  if (shape === "polygon") return { ...pose, points: tidyPoints(one) };
  if (board) {
    const cell = tidy(box.width / wholeSize(stamp, { width: 1, height: 1 }).width);
    return { ...pose, grid: { ...(board === "hex" && { type: board }), columns, rows, cell } };
  }
  const size = [tidy(one.width), tidy(one.height)];
  return {
    ...pose,
    ...(shape !== "rectangle" && { shape }),
    ...((size[0] !== CARD.width || size[1] !== CARD.height) && { size }),
    ...(rows * columns > 1 && { layout: { ...(rows > 1 && { rows }), ...(columns > 1 && { columns }) } }),
    ...stamp.settings,
  };
}
