/** Where pieces and spaces are drawn, and keeping pieces on the table. The server's table/model/poses.py has the same rules. */

import { isSpread, slotsFor } from "../../geometry/arrangement";
import type { Outline } from "../../geometry/outline";
import { clamp, ORIGIN, type Point, type Pose, reach, type Size, toTable, turned } from "../../geometry/pose";
import { piecesIn, topCard } from "../../protocol/contents";
import { componentOf, type Picture, rimOf, sideOf } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { perPicture } from "./derived";

export const EXHAUSTED_TURN = 90;

const SHAPES: Record<string, Outline["shape"]> = {
  disc: "ellipse",
  pawn: "ellipse",
  ring: "ellipse",
  hexagon: "hexagon",
};

/** Whether its pieces lie where they were put. */
export const isFree = (space: SpaceOutline): boolean => space.onTable && space.arrangement === "free";

/** Whether the pieces of a selection each land at their own point. */
export const takesEachAlone = (space: SpaceOutline): boolean => isFree(space) || space.board !== null;

/** A stack does, until a landing row has positioned one of its cards. */
export const showsOnlyTop = (picture: Picture, space: SpaceOutline | undefined): boolean =>
  space?.arrangement === "stack" && !(space.landing.length && piecesIn(picture, space.id).some((it) => it.offset));

/** Whether its pieces have coordinates of their own. */
export const keepsPositions = (space: SpaceOutline): boolean =>
  isFree(space) || (space.onTable && space.arrangement === "scatter");

export const holdsPiles = (space: SpaceOutline): boolean =>
  isFree(space) || (space.onTable && !["stack", "bag"].includes(space.arrangement) && space.role !== "hand");

/** The pile that a card tops, or else the piece itself. */
export function outermost(picture: Picture, piece: PieceView): PieceView {
  const around = picture.pieces.get(piece.pile);
  return around ? outermost(picture, around) : piece;
}

/** The hidden or closed space that a piece is behind, or 0. */
export const veilOver = (picture: Picture, piece: PieceView): number => picture.spaces.get(piece.space)?.veil ?? 0;

/** As this viewer sees it. A pile has its top card's. */
export function outlineOf(picture: Picture, piece: PieceView): Outline {
  const top = topCard(picture, piece);
  const { face, form } = sideOf(picture, top.component, top.card, top.state);
  const shape = face.cut.length ? "polygon" : (SHAPES[form] ?? "rectangle");
  return { shape, width: face.width, height: face.height, points: rimOf(face) };
}

/** The rules go by what everyone sees of a piece, or where it stops would give a hidden card's shape away. */
export function publicOutlineOf(picture: Picture, piece: PieceView): Outline {
  const top = topCard(picture, piece);
  if (!veilOver(picture, piece)) return outlineOf(picture, piece);
  const { width, height, back } = componentOf(picture, top.component);
  return { ...outlineOf(picture, piece), ...(top.card && { width, height }), points: rimOf(back) };
}

/** The angle that a piece would be drawn at on the open table. */
export function ownAngle(picture: Picture, piece: PieceView): number {
  return outermost(picture, piece).rotation + (piece.exhausted ? EXHAUSTED_TURN : 0);
}

/** `offset` is in the frame's own axes. */
export function nudged(point: Point, offset: PieceView["offset"], frame: Pose): Point {
  const { x, y } = offset ? turned(...offset, frame.rotation) : ORIGIN;
  return { x: point.x + x, y: point.y + y };
}

/** A way of measuring pieces, and the poses that follow from it. */
class Survey {
  private readonly slots = new Map<number, Map<number, Pose>>();

  constructor(
    private readonly picture: Picture,
    private readonly measure: (picture: Picture, piece: PieceView) => Size,
  ) {}

  frameOf(space: SpaceOutline): Pose {
    const bearer = this.picture.pieces.get(space.on);
    return bearer ? toTable(this.poseOf(bearer), space) : { x: space.x, y: space.y, rotation: space.rotation };
  }

  centreOf(space: SpaceOutline): Pose {
    return toTable(this.frameOf(space), { x: space.heart[0], y: space.heart[1], rotation: 0 });
  }

  poseOf(pieceOrTop: PieceView): Pose {
    const piece = outermost(this.picture, pieceOrTop);
    const space = this.picture.spaces.get(piece.space);
    const follows = space?.onTable && space.rotate === "follow";
    const angle = follows ? this.frameOf(space).rotation + piece.turn : piece.rotation;
    const rotation = angle + (piece.exhausted ? EXHAUSTED_TURN : 0);
    if (!space || (keepsPositions(space) && !piece.offset)) return { x: piece.x, y: piece.y, rotation };
    if (keepsPositions(space)) return { ...nudged(piece, piece.offset, this.frameOf(space)), rotation };
    if (!space.onTable) return { x: space.x, y: space.y, rotation };
    const slot = (isSpread(space) && this.slotsIn(space).get(piece.id)) || ORIGIN;
    const centre = this.centreOf(space);
    return { ...nudged(toTable(centre, slot), piece.offset, centre), rotation: rotation + slot.rotation };
  }

  private slotsIn(space: SpaceOutline): Map<number, Pose> {
    let known = this.slots.get(space.id);
    if (!known) {
      const members = piecesIn(this.picture, space.id);
      const sizes = members.map((piece) => this.measure(this.picture, piece));
      known = new Map(slotsFor(space, sizes).map((slot, index) => [members[index]?.id ?? 0, slot]));
      this.slots.set(space.id, known);
    }
    return known;
  }
}

const asSeen = perPicture((picture) => new Survey(picture, outlineOf));

/** The poses that the rules go by. They differ from those drawn only where a hidden row has a card of another shape. */
export const asRuled = perPicture((picture) => new Survey(picture, publicOutlineOf));

/** A space's pose on the table, also for one on a face. */
export const frameOf = (picture: Picture, space: SpaceOutline): Pose => asSeen(picture).frameOf(space);

/** What a space's pieces are arranged about. */
export const centreOf = (picture: Picture, space: SpaceOutline): Pose => asSeen(picture).centreOf(space);

/** As drawn. For a piece off the table, its seat's place or where it last lay. */
export const poseOf = (picture: Picture, piece: PieceView): Pose => asSeen(picture).poseOf(piece);

/** A group comes back over the edge together, keeping its shape. */
export function ontoTheTable(table: Size, group: readonly (Pose & Size)[]): Point[] {
  const across = inside(
    table.width / 2,
    group.map((piece) => [piece.x, reach(piece, piece.rotation).x]),
  );
  const down = inside(
    table.height / 2,
    group.map((piece) => [piece.y, reach(piece, piece.rotation).y]),
  );
  return group.map(({ x, y }) => ({ x: across(x), y: down(y) }));
}

function inside(edge: number, spans: [centre: number, extent: number][]): (centre: number) => number {
  const low = spans.reduce((least, [centre, extent]) => Math.min(least, centre - extent), Infinity);
  const high = spans.reduce((most, [centre, extent]) => Math.max(most, centre + extent), -Infinity);
  if (high - low > 2 * edge) return (centre) => clamp(centre - (low + high) / 2, -edge, edge);
  const shift = Math.max(0, -edge - low) - Math.max(0, high - edge);
  return (centre) => centre + shift;
}
