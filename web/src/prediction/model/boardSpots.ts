/** Which spot of a board a piece goes to. The server's table/placement/board_spots.py has the same rules. */

import { gridOf, type Spot, type SpotKind, type Within } from "../../geometry/grids";
import { outlineCovers } from "../../geometry/outline";
import { ORIGIN, type Point, toLocal, toTable } from "../../geometry/pose";
import { KINDS } from "../../protocol/kinds.generated";
import { componentOf, kindOf, type Picture } from "../../protocol/picture";
import type { BoardView, PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { asRuled } from "./poses";

export const EVERY_PIECE = "all";

/** A component's own rule comes before that of its kind. */
export function ruleFor<Rule>(picture: Picture, rules: ReadonlyArray<readonly [string, Rule]>, piece: PieceView) {
  const named = (name: string) => rules.find(([key]) => key === name)?.[1];
  const { name } = componentOf(picture, piece.component);
  const isAKind = Object.hasOwn(KINDS, name) && name !== "annotation";
  return (piece.count || isAKind ? undefined : named(name)) ?? named(kindOf(picture, piece));
}

function snapping(picture: Picture, { snap, outlines }: BoardView, piece: PieceView): readonly (SpotKind | "none")[] {
  const rules = [ruleFor(picture, snap, piece), snap.find(([key]) => key === EVERY_PIECE)?.[1]];
  return rules.find((kinds) => kinds?.length) ?? [outlines.length ? "none" : "cells"];
}

/** A piece that snaps to nothing still counts as in a cell. */
export const snapsTo = (picture: Picture, board: BoardView, piece: PieceView): readonly SpotKind[] =>
  snapping(picture, board, piece).map((kind) => (kind === "none" ? "cells" : kind));

/** Whether it stays just where it is dropped. */
export const liesLoose = (picture: Picture, board: BoardView, piece: PieceView): boolean =>
  snapping(picture, board, piece).includes("none");

export function spotNamed(space: SpaceOutline, name: string): Spot | undefined {
  const grid = space.board && gridOf(space.board);
  const spot = grid?.find(name);
  return spot && (!grid?.isOpen || outlineCovers(ORIGIN, space, spot)) ? spot : undefined;
}

export function spotNearest(picture: Picture, space: SpaceOutline, board: BoardView, piece: PieceView, point: Point) {
  const local = toLocal(asRuled(picture).frameOf(space), point);
  return gridOf(board).nearest(local, snapsTo(picture, board, piece), usableIn(picture, space, board));
}

/** Without end. Each spot is judged when its turn comes, so pieces may land in between. */
export function* emptiestFirst(spots: readonly Spot[], taken: (spot: Spot) => number): Generator<Spot, undefined> {
  const fewest = spots.reduce((least, spot) => Math.min(least, taken(spot)), Infinity);
  for (let level = fewest; spots.length; level++) for (const spot of spots) if (taken(spot) <= level) yield spot;
}

/** The part of an open lattice that is in its space, and clear of the table's edge. */
export function usableIn(picture: Picture, space: SpaceOutline, board: BoardView): Within {
  const frame = asRuled(picture).frameOf(space);
  const clear = (along: number, side: number) => Math.abs(along) <= side / 2 - Math.min(...board.box) / 2 + 0.01;
  return (point) => {
    const { x, y } = toTable(frame, { ...point, rotation: 0 });
    return outlineCovers(ORIGIN, space, point) && clear(x, picture.welcome.width) && clear(y, picture.welcome.height);
  };
}
