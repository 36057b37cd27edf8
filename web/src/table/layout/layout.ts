/** Where everything on and round the table is drawn. */

import { isSpread, slots, slotsFor } from "../../geometry/arrangement";
import { type Pose, toTable } from "../../geometry/pose";
import { attachedTo, hostOf, isTuckedAway } from "../../prediction/model/attachedCards";
import { centreOf } from "../../prediction/model/poses";
import { piecesIn, spacesOn } from "../../protocol/contents";
import { OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView, SeatView, SpaceOutline } from "../../protocol/wire.generated";
import { placementOf } from "./crowds";
import { LayoutBuilder, memberFor, membersOf } from "./layoutBuilder";
import { edgeOf, HELD_ROOM, HELD_SCALE, heldCentre, spacesAtSeat } from "./seats";
import { type Layout, onTable } from "./sprite";

const HELD_OVERLAP = 0.72;

export function layOutTable(picture: Picture, seats: readonly SeatView[]): Layout {
  const builder = new LayoutBuilder(picture);
  for (const [index, seat] of seats.entries()) {
    if (index + 1 !== picture.welcome.seat) addHeld(builder, picture, edgeOf(seat, picture.welcome), index + 1);
  }
  const isAnnotation = (piece: PieceView) => picture.welcome.components[piece.component]?.kind === "annotation";
  const loose = piecesIn(picture, OPEN_TABLE);
  for (const annotation of loose.filter(isAnnotation)) addPiece(builder, picture, annotation);
  const pieces = loose.filter((piece) => !isAnnotation(piece));
  addLayer(builder, picture, spacesOn(picture, 0), pieces);
  return builder;
}

/** The table, or one piece's face: its spaces, and all that lies there from the bottom. */
function addLayer(builder: LayoutBuilder, picture: Picture, all: readonly SpaceOutline[], loose: PieceView[]): void {
  const spaces = all.filter((space) => space.onTable);
  for (const space of spaces) {
    builder.addSpace(space, onTable(centreOf(picture, space)));
    if (!space.listed) addHidden(builder, picture, space);
  }
  const pieces = [...loose, ...spaces.flatMap((space) => piecesIn(picture, space.id))];
  for (const piece of pieces.sort((a, b) => a.z - b.z)) if (!hostOf(picture, piece)) addPiece(builder, picture, piece);
}

function addPiece(builder: LayoutBuilder, picture: Picture, piece: PieceView): void {
  const attached = piece.link ? [] : attachedTo(picture, piece.id);
  for (const card of attached.toReversed()) if (!isTuckedAway(picture, card)) addPiece(builder, picture, card);
  builder.add(memberFor(picture, piece), picture.spaces.get(piece.space), placementOf(picture, piece), 0);
  const borne = spacesOn(picture, piece.id);
  if (borne.length) addLayer(builder, picture, borne, []);
}

/** Positions there are withheld, so the backs are simply lined up. */
function addHidden(builder: LayoutBuilder, picture: Picture, space: SpaceOutline): void {
  const members = membersOf(picture, space);
  const keepsPattern = isSpread(space) || space.arrangement === "stack";
  const sizes = members.map(({ side }) => side.face);
  const placed = slotsFor(keepsPattern ? space : { ...space, arrangement: "row" }, sizes);
  for (const [index, member] of members.entries()) {
    builder.add(member, space, onTable(toTable(centreOf(picture, space), placed[index] ?? space)), index);
  }
}

function addHeld(builder: LayoutBuilder, picture: Picture, edge: Pose, seat: number): void {
  const spaces = spacesAtSeat(picture, seat);
  const room = HELD_ROOM / Math.min(spaces.length, 2);
  for (const [order, space] of spaces.entries()) {
    const centre = heldCentre(edge, (order - (spaces.length - 1) / 2) * (room + 10));
    builder.addSpace(space, onTable(centre, HELD_SCALE));
    const members = membersOf(picture, space);
    const widths = members.map(({ side }) => side.face.width * HELD_SCALE);
    // Backs can be bunched up. Faces are spread as far as the room allows.
    const gap = space.listed ? 2 : -(widths[0] ?? 0) * HELD_OVERLAP;
    const placed = slots(space.arrangement === "stack" ? "stack" : "fan", widths, room, gap);
    for (const [index, member] of members.entries()) {
      builder.add(member, space, onTable(toTable(centre, placed[index] ?? centre), HELD_SCALE), index);
    }
  }
}
