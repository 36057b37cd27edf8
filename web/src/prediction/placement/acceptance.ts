/** Whether a space takes some pieces. The server's table/placement/acceptance.py has the same rules. */

import { topCard } from "../../protocol/contents";
import { type Picture, traitsOf } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { couldBe, isOfAKnownSet } from "../model/backs";
import type { Draft } from "../model/draft";
import { inSpace, inside, outwardsFrom, samePlace } from "../model/places";
import { holdsPiles } from "../model/poses";

/** What it can share a pile with, if anything. */
export const familyOf = (picture: Picture, piece: PieceView): string | undefined =>
  traitsOf(picture, topCard(picture, piece)).pilesWith ?? undefined;

export function canPile(picture: Picture, pieces: readonly PieceView[]): boolean {
  const families = new Set(pieces.map((piece) => familyOf(picture, piece)));
  return families.size === 1 && !families.has(undefined);
}

export const limitOf = (space: SpaceOutline): number => (space.advisory ? null : space.capacity) ?? Infinity;

/** A pile is judged by its top card, the only one known here. */
export function accepts(picture: Picture, space: SpaceOutline, piece: PieceView, piled = false): boolean {
  const top = topCard(picture, piece);
  const taken = piled ? space.acceptsPiled : space.accepts;
  if (isOfAKnownSet(picture, top)) return taken.includes(top.component);
  return picture.welcome.components.some(
    (_, component) => taken.includes(component) && couldBe(picture, top, component),
  );
}

/** Joining a pile there needs no room. */
export function takes(draft: Draft, space: SpaceOutline, pieces: readonly PieceView[], intoPile = false): boolean {
  const { now } = draft;
  if (!pieces.every((piece) => accepts(now, space, piece, intoPile || piece.count > 0))) return false;
  const bearers = outwardsFrom(now, space.id).map(({ on }) => on);
  if (pieces.some(({ id }) => bearers.includes(id))) return false;
  if (intoPile) return true;
  const place = inSpace(space.id);
  const room = (piece: PieceView) => (piece.count && !holdsPiles(space) ? draft.count(inside(piece)) : 1);
  const arriving = pieces.reduce((sum, piece) => sum + (samePlace(piece, place) ? 0 : room(piece)), 0);
  return draft.count(place) + arriving <= limitOf(space);
}
