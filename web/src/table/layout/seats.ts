/** Each seat's place just outside the table's edge. */

import { type Pose, type Size, toTable } from "../../geometry/pose";
import type { Picture } from "../../protocol/picture";
import type { SeatView, SpaceOutline } from "../../protocol/wire.generated";

export const RAIL = 14;
export const FELT_RADIUS = 26;
/** Cards held at the edge are drawn smaller than those on the table. */
export const HELD_SCALE = 0.55;
/** How far out from the edge a seat's cards reach. */
export const SEAT_DEPTH = 54;
export const SEAT_ZONE: Size = { width: 300, height: 130 };
export const HELD_ROOM = 200;
const AT_CORNER = 0.03;

/** A seat's place, squared up with the edge that it is on. A seat that looks across at a slant would overhang the felt. */
export function edgeOf(seat: SeatView, table: Size): Pose {
  const atSide = Math.abs(seat.x) / table.width > Math.abs(seat.y) / table.height + AT_CORNER;
  const atEnd = Math.abs(seat.y) / table.height > Math.abs(seat.x) / table.width + AT_CORNER;
  const rotation = atSide ? (seat.x < 0 ? 90 : 270) : atEnd ? (seat.y < 0 ? 180 : 0) : seat.rotation;
  return { x: seat.x, y: seat.y, rotation };
}

/** The area that stands for the seat: cards dropped on it go to that seat's hand. */
export const seatZone = (edge: Pose, out = SEAT_ZONE.height / 2): Pose => toTable(edge, { x: 0, y: out, rotation: 0 });

export const heldCentre = (edge: Pose, offset: number): Pose =>
  toTable(edge, { x: offset, y: SEAT_DEPTH / 2, rotation: 0 });

export const plateAnchor = (edge: Pose, holdsCards: boolean): Pose =>
  toTable(edge, { x: 0, y: holdsCards ? SEAT_DEPTH : RAIL / 2, rotation: 0 });

/** Another seat's cards that face outwards are there to be read, so they go in this viewer's strip. */
export const facesViewer = ({ welcome }: Picture, { view, listed, seat, onTable }: SpaceOutline): boolean =>
  view === "othersOnly" && listed && !onTable && seat > 0 && welcome.seat > 0 && seat !== welcome.seat;

/** What is drawn at another seat's place. */
export const spacesAtSeat = (picture: Picture, seat: number): SpaceOutline[] =>
  heldSpaces(picture, seat).filter((space) => !facesViewer(picture, space));

/** A seat's spaces that lie off the table, the hand first. */
export function heldSpaces(picture: Picture, seat: number): SpaceOutline[] {
  return [...picture.spaces.values()]
    .filter((space) => !space.onTable && space.seat === seat)
    .sort((a, b) => Number(b.role === "hand") - Number(a.role === "hand") || a.id - b.id);
}
