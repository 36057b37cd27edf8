/** How pieces and heaps are painted on the table: with shadow, thickness, a ring and a padlock. */

import { stampSide } from "../../cards/bitmaps";
import { assetsVersion, type Look } from "../../cards/look";
import { markingOf } from "../../cards/marking";
import { overhangOf, paintPiece } from "../../cards/paintPiece";
import { paintSide, traceOutline } from "../../cards/paintSide";
import { type Pen, writingFontsVersion } from "../../cards/pen";
import { shadowSpan, stampShadow } from "../../cards/shadows";
import { timerReading } from "../../cards/timerReading";
import { around, type Bounds, clamp, radians, reach } from "../../geometry/pose";
import { KINDS } from "../../protocol/kinds.generated";
import type { Side } from "../../protocol/picture";
import { token } from "../../styles/tokens";
import { stanceOf } from "../layout/changeAnimation";
import type { Shown } from "../layout/motion";
import { type Placement, pieceOf, type Sprite } from "../layout/sprite";
import { paintIcon } from "./icons";
import type { Drawing } from "./layer";

/** In millimetres, as are the rest. */
const CARD_THICKNESS = 0.16;
const CHIP_THICKNESS = 1.5;
const THICKEST = 9;
/** A held piece grows by this much, whatever its size, so that what rides a board stays in place on it. */
const LIFT_GROWTH = 3;
const PADLOCK_RADIUS = { least: 3.5, most: 6.5 };

/** Sharp pieces are drawn from their display lists, quick ones from bitmaps, and those in a crowd have no shadow. */
export type Detail = "sharp" | "quick" | "crowd";

const isThin = ({ kind }: Side): boolean => KINDS[kind].isThin;

function thicknessOf({ isBody, heap, side }: Sprite): number {
  if (!isBody || !heap) return 0;
  return Math.min(THICKEST, isThin(side) ? 0.9 + heap.count * CARD_THICKNESS : (heap.count - 1) * CHIP_THICKNESS);
}

/** `at` is on the screen. */
export function pieceBounds({ sprite, lift, changeAnimation, mixing }: Shown, at: Placement): Bounds {
  const { side, growth, spin } = stanceOf(sprite.side, changeAnimation);
  const { x, y } = reach(side.face, at.rotation + spin);
  const short = Math.min(side.face.width, side.face.height);
  const shadow = shadowSpan(side.face) * (0.14 + lift * 0.4);
  const spill =
    shadow +
    (mixing === null ? 0 : short * 0.7) +
    thicknessOf(sprite) +
    (pieceOf(sprite)?.locked ? 2 * PADLOCK_RADIUS.most : 2);
  const scale = at.scale * growth * (1 + overhangOf(side));
  return around(at, (x + spill) * scale + 4, (y + spill) * scale + 4);
}

/** `now` is on the server's clock. */
export function pieceDrawing(shown: Shown, at: Placement, bounds: Bounds, detail: Detail, now: number): Drawing {
  const { sprite, opacity, changeAnimation, mixing } = shown;
  const { side, squeeze, growth, spin } = stanceOf(sprite.side, changeAnimation);
  const lift = sprite.riding ? 0 : shown.lift;
  const beneath = sprite.isBody ? (sprite.heap?.count ?? 0) - 1 : 0;
  // Boards and mats are locked for good, so theirs shows only while they are pointed at or selected.
  const isScenery = side.kind === "annotation" || (side.kind === "tile" && !sprite.ring);
  const locked = !sprite.isBody && !isScenery && pieceOf(sprite)?.locked;
  const pose = [at.x, at.y, at.rotation + spin, at.scale * growth, lift, opacity, squeeze, mixing];
  return {
    key: shown.remainingMs === null ? sprite.key : `leaving ${sprite.key}`,
    bounds,
    inputs: [...pose, ...inputsOf(side, now), sprite.ring, beneath, sprite.heap?.count, locked, detail],
    paint(pen) {
      if (sprite.isBody && !beneath) return;
      const { width, height } = side.face;
      const scale = at.scale * growth * (1 + (lift * LIFT_GROWTH) / Math.max(width, height, 30));
      const posed = (down: number, paint: () => void, across = 0, twist = 0) => {
        pen.save();
        pen.translate(at.x + across * scale, at.y + down * scale);
        pen.rotate(radians(at.rotation + spin + twist));
        pen.scale(scale * Math.max(squeeze, 0.02), scale);
        paint();
        pen.restore();
      };
      const thickness = thicknessOf(sprite);
      const stamp = (_: Pen, each: Side) => stampSide(pen, each, scale * devicePixelRatio);
      if (side.kind !== "annotation" && (detail !== "crowd" || lift)) {
        const onItsHeap = sprite.heap && !sprite.isBody && !lift && sprite.heap.count > 1;
        const height = shadowSpan(side.face) * ((isThin(side) ? 0.014 : 0.035) + lift * 0.12);
        pen.globalAlpha = opacity * (onItsHeap ? 0.1 : isThin(side) ? 0.36 : 0.5);
        posed(thickness + height, () => stampShadow(pen, side, lift > 0.3 ? "wide" : "tight"));
      }
      pen.globalAlpha = opacity;
      if (thickness) {
        const edges = clamp(Math.round((thickness * scale) / 1.6), 1, Math.min(beneath, isThin(side) ? 12 : 6));
        for (let edge = edges; edge > 0; edge--) {
          posed((thickness * edge) / edges, () => (side.face.paper ? paintEdge(pen, side, scale) : stamp(pen, side)));
        }
      }
      if (mixing !== null) {
        const swing = Math.sin(mixing * Math.PI) * Math.cos(mixing * Math.PI * 2);
        const furthest = Math.min(width, height) * 0.4;
        for (const way of [-1, 1, -0.5, 0.5])
          posed(0, () => stamp(pen, side), way * swing * furthest, way * swing * 12);
      }
      posed(0, () => {
        paintPiece(pen, side, now, detail === "sharp" ? paintSide : stamp);
        if (sprite.ring) paintRing(pen, side, sprite.ring, scale, sprite.isHovered);
        if (locked) paintPadlock(pen, side);
      });
    },
  };
}

function inputsOf(look: Look, now: number): unknown[] {
  const { face, details, kind, inlays } = look;
  const time = KINDS[kind].keepsTime && details && timerReading(details, now).text;
  const lettered = (face.slots.length > 0 || kind === "annotation") && writingFontsVersion();
  return [
    face,
    details,
    look.seating,
    markingOf(look),
    assetsVersion(look),
    inlays?.filter(({ seen }) => seen).length,
    time,
    lettered,
  ];
}

function paintEdge(pen: Pen, side: Side, scale: number): void {
  traceOutline(pen, side);
  pen.fillStyle = isThin(side) ? token("card-edge") : side.face.paper;
  pen.fill();
  if (!isThin(side)) {
    pen.fillStyle = "rgb(0 0 0 / 22%)";
    pen.fill();
  }
  pen.lineWidth = 0.6 / scale;
  pen.strokeStyle = "rgb(0 0 0 / 38%)";
  pen.stroke();
}

export function paintRing(pen: Pen, side: Look, color: string, scale: number, isFine = false): void {
  traceOutline(pen, side, 1.5 / scale + (overhangOf(side) * side.face.width) / 2);
  pen.lineWidth = (isFine || side.kind === "annotation" ? 1.25 : 3) / scale;
  pen.strokeStyle = color;
  pen.stroke();
}

function paintPadlock(pen: Pen, { face, form }: Side): void {
  const radius = clamp(Math.min(face.width, face.height) * 0.12, PADLOCK_RADIUS.least, PADLOCK_RADIUS.most);
  // On a round piece, the corner of its box would be out in the air.
  const out = form === "rectangle" || form === "block" ? 0.5 : 0.36;
  pen.translate(face.width * out + radius * 0.7, -radius * 0.7 - face.height * out);
  pen.scale(radius, radius);
  pen.beginPath();
  pen.arc(0, 0, 1, 0, 2 * Math.PI);
  pen.fillStyle = token("plate");
  pen.fill();
  paintIcon(pen, "padlock", token("on-table"));
}
