/** Draws a whole piece, centred on the origin, in millimetres: its side, what it holds, what its slots say, and its ink. */

import type { Size } from "../geometry/pose";
import type { Side } from "../protocol/picture";
import { paintAnnotation, paintStroke } from "./annotation";
import type { Look } from "./look";
import { paintSide, traceOutline } from "./paintSide";
import { paintSlots } from "./paintSlots";
import type { Pen } from "./pen";

/** Each ring on a pawn shows round the one above it. These are parts of the pawn's width. */
const RING_STEP = 0.3;
const WIDEST_RINGS = 0.9;
/** Where the pieces in a bowl lie, in parts of its slot, and how far each is turned, in radians. */
const HEAPED = [
  [-0.26, 0.16, -0.5],
  [0.27, 0.12, 0.6],
  [0, -0.17, 0],
] as const;

type SidePainter = (pen: Pen, side: Side) => void;

/** `now` is on the server's clock. `paint` draws each side, and may do so from a bitmap. */
export function paintPiece(pen: Pen, look: Look, now: number, paint: SidePainter = paintSide): void {
  const { face, kind, details, inlays = [] } = look;
  if (kind === "annotation" && details) {
    paintAnnotation(pen, details);
    return;
  }
  const inlay = (side: Side, scale: number, x = 0, y = 0, angle = 0) => {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    paint(pen, side);
    pen.restore();
  };
  if (kind === "sleeve") for (const card of inlays) inlay(card, Math.min(1, scaleToFit(card, face)));
  if (kind === "token") {
    for (const [index, ring] of inlays.entries()) {
      inlay(ring, scaleToFit(ring, face) * (1 + ((inlays.length - index) / inlays.length) * overhangOf(look)));
    }
  }
  paint(pen, look);
  const [supply, slot] = [inlays[0], face.slots[0]];
  if (kind !== "bowl") paintSlots(pen, look, now);
  else if (supply && slot) {
    const scale = Math.min(1, scaleToFit(supply, slot) * 0.8);
    const [left, top] = [slot.x - face.width / 2, slot.y - face.height / 2];
    for (const [x, y, angle] of HEAPED) {
      inlay(supply, scale, left + (0.5 + x) * slot.width, top + (0.5 + y) * slot.height, angle);
    }
  }
  if (details?.ink.length) {
    pen.save();
    traceOutline(pen, look);
    pen.clip();
    for (const { stroke, size, color } of details.ink) paintStroke(pen, stroke, size, color);
    pen.restore();
  }
}

/** By what part of its size a piece is drawn larger than its face. */
export function overhangOf({ kind, inlays = [] }: Look): number {
  return kind === "token" ? Math.min(WIDEST_RINGS, inlays.length * RING_STEP) : 0;
}

const scaleToFit = ({ face }: Side, room: Size): number => Math.min(room.width / face.width, room.height / face.height);
