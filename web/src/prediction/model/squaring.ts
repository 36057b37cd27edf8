/** Keeps a piece to its `rotationStep`, and a tile of several cells to the grid's lines. The server's table/placement/squaring.py has the same rules. */

import { gridOf } from "../../geometry/grids";
import type { Point } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { topCard } from "../../protocol/contents";
import { componentOf, type Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { liesLoose } from "./boardSpots";
import { spaceOf } from "./places";
import { asRuled, EXHAUSTED_TURN, veilOver } from "./poses";

type Angles = Pick<PieceView, "rotation" | "turn" | "exhausted">;

/** The space's comes before the component's, and with neither it is 0. A hidden piece turns as its lookalikes do. */
export function stepOf(picture: Picture, piece: PieceView, space: SpaceOutline | undefined): number {
  const top = topCard(picture, piece);
  const { passesFor } = componentOf(picture, top.component);
  const component = top.faceUp && !veilOver(picture, top) ? top.component : (passesFor ?? top.component);
  return space?.rotationStep || componentOf(picture, component).rotationStep;
}

/** A turn of less than a step is one step. */
export const inWholeSteps = (by: number, step: number): number =>
  step ? Math.sign(by) * Math.max(1, Math.floor(Math.abs(by) / step)) * step : by;

/** A hair is added, so that a tie falls the same way here and on the server. */
export const nearestStep = (angle: number, step: number): number =>
  step ? Math.floor(angle / step + 0.500001) * step : angle;

export function stepped(picture: Picture, piece: PieceView, space: SpaceOutline | undefined, angles: Angles): Angles {
  const step = stepOf(picture, piece, space);
  if (!step || space?.onTable === false) return angles;
  if (space?.rotate === "follow") return { ...angles, turn: tidyAngle(nearestStep(angles.turn, step)) };
  const frame = space ? asRuled(picture).frameOf(space).rotation : 0;
  return { ...angles, rotation: tidyAngle(frame + nearestStep(tidyAngle(angles.rotation - frame), step)) };
}

/** How far a tile's centre is from its cell's: half a cell, each way that it spans an even number of them. */
export function fromItsCell(
  picture: Picture,
  piece: PieceView,
  space: SpaceOutline,
  angles: Angles,
): Point | undefined {
  const [{ board }, { span }] = [space, componentOf(picture, topCard(picture, piece).component)];
  if (!span || board?.type !== "square" || liesLoose(picture, board, piece)) return undefined;
  const angle = space.rotate === "follow" ? angles.turn : angles.rotation - asRuled(picture).frameOf(space).rotation;
  const isSideways = nearestStep(angle + (angles.exhausted ? EXHAUSTED_TURN : 0), 90) % 180;
  const [across, down] = isSideways ? [span[1], span[0]] : span;
  return { x: across % 2 ? 0 : board.box[0] / 2, y: down % 2 ? 0 : board.box[1] / 2 };
}

/** For a piece that has just landed or turned. It keeps its cell. */
export function offsetOnTheGrid(picture: Picture, piece: PieceView): PieceView["offset"] {
  const space = spaceOf(picture, piece);
  const shift = space && fromItsCell(picture, piece, space, piece);
  const spot = shift && space.board && gridOf(space.board).find(piece.spot);
  return spot ? [tidy(spot.x + shift.x), tidy(spot.y + shift.y)] : piece.offset;
}
