/** How a space is painted, whether it lies on the felt or on a piece's face. */

import { paintArt } from "../../cards/paintArt";
import { type Pen, tracePolygon } from "../../cards/pen";
import { gridOf } from "../../geometry/grids";
import { corners, extentOf } from "../../geometry/outline";
import { around, type Bounds, radians, reach } from "../../geometry/pose";
import { countIn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { BoardView, SpaceOutline } from "../../protocol/wire.generated";
import { seatColor, token } from "../../styles/tokens";
import { isBoundless } from "../layout/boardShapes";
import { FELT_RADIUS } from "../layout/seats";
import type { Placement } from "../layout/sprite";
import { assetsVersionOfBoard, paintBoard } from "./boardPainting";
import { paintIcon } from "./icons";
import type { Drawing } from "./layer";

export const OVERFULL = "#ff7a66";

const CORNER_RADIUS = 7;
const POINT_MARK = 2.5;
/** In pixels. The edge of a lit space is drawn this far outside it, to show round the card that is held over it. */
const LIT_HALO = 5;

/** A space, with its frame on the screen. */
export interface Sited {
  readonly space: SpaceOutline;
  readonly at: Placement;
  /** The colour that shows on what it lies on. */
  readonly ink: string;
}

export function isOverfull(picture: Picture, space: SpaceOutline): boolean {
  return space.capacity !== null && countIn(picture, space.id) > space.capacity;
}

/** Whether this viewer's sight stops at its edge, and not already at the edge of a space around it. */
export function shutsOut(picture: Picture, space: SpaceOutline): boolean {
  return !space.listed && (picture.spaces.get(space.parent)?.listed ?? true);
}

/** `at` is the space's frame on the screen, here and below. */
export function spaceBounds(space: SpaceOutline, at: Placement, margin = 0): Bounds {
  const { x, y } = reach(extentOf(space), at.rotation);
  return around(at, x * at.scale + margin, y * at.scale + margin);
}

function trace(pen: Pen, space: SpaceOutline): void {
  const { shape, width, height } = space;
  pen.beginPath();
  if (shape === "ellipse" || shape === "point") pen.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
  else if (shape !== "rectangle") tracePolygon(pen, corners(space));
  else pen.roundRect(-width / 2, -height / 2, width, height, Math.min(CORNER_RADIUS, width / 8, height / 8));
}

function drawing(key: string, space: SpaceOutline, at: Placement, inputs: unknown[], paint: Drawing["paint"]): Drawing {
  return {
    key: `${key} ${space.id}`,
    bounds: spaceBounds(space, at, 3 * LIT_HALO),
    inputs: [space, at.x, at.y, at.rotation, at.scale, ...inputs],
    paint(pen) {
      pen.translate(at.x, at.y);
      pen.rotate(radians(at.rotation));
      pen.scale(at.scale, at.scale);
      pen.lineJoin = "round";
      trace(pen, space);
      paint(pen);
    },
  };
}

function fill(pen: Pen, color: string, opacity: number): void {
  pen.fillStyle = color;
  pen.globalAlpha = opacity;
  pen.fill();
}

function stroke(pen: Pen, color: string, opacity: number, width: number): void {
  pen.strokeStyle = color;
  pen.globalAlpha = opacity;
  pen.lineWidth = width;
  pen.stroke();
}

/** The space itself, which goes under its pieces unless it is set to draw over them. */
export function spaceDrawing(picture: Picture, site: Sited): Drawing {
  const { space, at, ink } = site;
  if (space.board) return boardDrawing(picture, site, space.board);
  const overfull = isOverfull(picture, space);
  const shut = shutsOut(picture, space);
  return drawing("space", space, at, [overfull, shut, ink], (pen) => {
    const own = space.color ?? (space.seat ? seatColor(space.seat) : null);
    const pixel = 1 / at.scale;
    if (space.color || space.drawOver) fill(pen, own ?? ink, space.fillOpacity);
    else if (space.shape !== "point") fill(pen, "black", 0.1);
    if (shut) fill(pen, "black", 0.16);
    if (space.shape === "point") pen.setLineDash([3 * pixel, 4 * pixel]);
    if (overfull) pen.setLineDash([9 * pixel, 5 * pixel]);
    if (overfull) stroke(pen, OVERFULL, 1, 2.5 * pixel);
    else stroke(pen, own ?? ink, own ? 0.55 : space.on ? 0.45 : 0.26, 1.25 * pixel);
    pen.translate(...space.heart);
    if (space.arrangement === "bag") {
      const radius = Math.min(space.width, space.height) * 0.38;
      pen.rotate(radians(-at.rotation));
      pen.scale(radius, radius);
      pen.globalAlpha = 0.3;
      paintIcon(pen, "bag", "black");
    } else if (space.shape === "point") {
      pen.beginPath();
      pen.arc(0, 0, POINT_MARK, 0, 2 * Math.PI);
      fill(pen, own ?? ink, 0.4);
    }
  });
}

/** A board shows its cells rather than its outline. An open lattice stops at that, and at the table's edge. */
function boardDrawing(picture: Picture, { space, at, ink }: Sited, board: BoardView): Drawing {
  const { welcome } = picture;
  const painted = drawing("space", space, at, [ink, welcome, assetsVersionOfBoard(board)], (pen) => {
    if (gridOf(board).isOpen) {
      if (!isBoundless(picture, space)) stroke(pen, ink, 0.26, 1.25 / at.scale);
      pen.clip();
      if (!space.on) clipToTheFelt(pen, picture, space);
    }
    trace(pen, space);
    if (space.color) fill(pen, space.color, space.fillOpacity);
    pen.globalAlpha = space.drawOver ? space.fillOpacity : 1;
    const { width, height } = extentOf(space);
    if (board.art) paintArt(pen, board.art, { x: -width / 2, y: -height / 2, width, height });
    const isOnArt = !!board.art || !!space.on;
    paintBoard(pen, board, { ...at, ink, isOnArt, framed: !isOnArt && !space.color });
  });
  // Its frame, and the names of a graph's nodes, reach past the outline.
  return { ...painted, bounds: spaceBounds(space, at, 2 * Math.min(...board.box) * at.scale) };
}

function clipToTheFelt(pen: Pen, { welcome: { width, height } }: Picture, space: SpaceOutline): void {
  pen.save();
  pen.rotate(radians(-space.rotation));
  pen.beginPath();
  pen.roundRect(-space.x - width / 2, -space.y - height / 2, width, height, FELT_RADIUS);
  pen.restore();
  pen.clip();
}

/** For the space that a drag will land in: a wash under its pieces. */
export const litFloorDrawing = (space: SpaceOutline, at: Placement): Drawing =>
  drawing("lit floor", space, at, [], (pen) => fill(pen, token("accent"), 0.22));

/** And an edge over them, so that it shows under a mat too. */
export function litEdgeDrawing(space: SpaceOutline, at: Placement): Drawing {
  return drawing("lit edge", space, at, [], (pen) => {
    const { width, height } = extentOf(space);
    pen.save();
    pen.rect(-width / 2 - 1e3, -height / 2 - 1e3, width + 2e3, height + 2e3);
    pen.clip("evenodd");
    trace(pen, space);
    stroke(pen, token("accent"), 0.35, (2 * LIT_HALO) / at.scale);
    pen.restore();
    stroke(pen, token("accent"), 1, 2 / at.scale);
  });
}
