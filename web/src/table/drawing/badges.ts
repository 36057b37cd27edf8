/** What is stuck on a piece's corner: the handle by which a whole heap, bag or bowl is moved, a note's pin, or how many lie there. */

import { outlineOfSide } from "../../cards/look";
import { corners } from "../../geometry/outline";
import { type Bounds, type Point, turned } from "../../geometry/pose";
import { token } from "../../styles/tokens";
import { inBag } from "../layout/layoutBuilder";
import type { Placement, Sprite } from "../layout/sprite";
import type { Drawing } from "./layer";
import { type Pill, pillBounds, pillDrawing } from "./pill";

/** In pixels. On a piece smaller than this, the number of a cluster stands further out, or it would hide the piece. */
const SMALLEST_COVERED = 44;
/** In halves of a badge. It touches the corner, and leaves what is printed there in sight. */
const OUTWARDS = 0.7;

/** Whether a drag from its middle takes something out of it. */
export const dispenses = ({ side, heap }: Sprite): boolean =>
  !heap && (side.kind === "bag" ? inBag(side) > 0 : side.kind === "bowl" && Boolean(side.inlays?.length));

/** A single card needs no count. */
export const hasBadge = (sprite: Sprite): boolean =>
  sprite.isBody ? (sprite.heap?.count ?? 0) > 1 : dispenses(sprite) && sprite.frame === "table" && !sprite.card?.locked;

function badgeOf({ side, heap, uncovered }: Sprite, at: Placement, lit: boolean): [Pill, Point, Point] {
  const outline = outlineOfSide(side);
  const corner = corners(heap ? outline : { ...outline, shape: "ellipse" })
    .map(({ x, y }) => turned(x, y, at.rotation))
    .reduce((best, each) => (each.x - each.y > best.x - best.y + 0.01 ? each : best));
  const colors = lit ? { fill: token("accent"), color: token("on-accent") } : { fill: token("plate") };
  const content = heap ? { text: String(heap.count - (uncovered ? 1 : 0)) } : ({ text: "", icon: "move" } as const);
  return [
    { size: 11, ...content, ...colors },
    { x: at.x + corner.x * at.scale, y: at.y + corner.y * at.scale },
    { x: OUTWARDS, y: -OUTWARDS },
  ];
}

export const badgeBounds = (sprite: Sprite, at: Placement): Bounds => pillBounds(...badgeOf(sprite, at, false));

export const badgeDrawing = (sprite: Sprite, at: Placement, lit: boolean): Drawing =>
  pillDrawing(`badge on ${sprite.key}`, ...badgeOf(sprite, at, lit));

export function clusterDrawing({ key, side, clusterd }: Sprite, at: Placement): Drawing {
  const out = (Math.min(side.face.width, side.face.height) * at.scale) / 2;
  const count: Pill = { size: 10, text: `×${clusterd}`, fill: token("plate") };
  return pillDrawing(
    `cluster of ${clusterd} on ${key}`,
    count,
    { x: at.x + out, y: at.y + out },
    { x: 0.6, y: 2 * out < SMALLEST_COVERED ? 1 : 0 },
  );
}

/** At the top left, which is what shows of a card in a fan. */
export function pinDrawing({ key, side }: Sprite, at: Placement): Drawing {
  const { x, y } = turned(-side.face.width / 2, -side.face.height / 2, at.rotation);
  const pin: Pill = { size: 10, text: "", icon: "pin", fill: token("accent"), color: token("on-accent") };
  return pillDrawing(`pin on ${key}`, pin, { x: at.x + x * at.scale, y: at.y + y * at.scale }, { x: 0, y: 0 });
}
