/** The order of the pieces in a place. The server's table/placement/ordering.py has the same rules. */

import { spacesOn } from "../../protocol/contents";
import { OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import {
  inSpace,
  isOnTheTableItself,
  isTwoSided,
  liesFreely,
  type Place,
  samePlace,
  spaceOf,
  veilAt,
} from "../model/places";
import { canPile } from "./acceptance";

export const UNDERNEATH = Infinity;

/** Whether ranks in two places compare. Behind a veil and on a face they are counted apart. */
export function rankedTogether(picture: Picture, one: Place, other: Place): boolean {
  const onTable = isOnTheTableItself(picture, one) && isOnTheTableItself(picture, other);
  return samePlace(one, other) || (onTable && veilAt(picture, one) === veilAt(picture, other));
}

/** Rising ranks for `size` of the arrivals, with `depth` of the others above them. `floor` is a tile under them. */
export function ranks(
  draft: Draft,
  place: Place,
  arriving: ReadonlySet<number>,
  depth: number,
  floor: number,
  size = arriving.size,
) {
  const under = (z: number, gap: number) => Array.from({ length: size }, (_, index) => z - gap * (size - index));
  const members = draft.members(place);
  const others = depth ? members.filter(({ id }) => !arriving.has(id)) : [];
  const lowest = depth >= members.length && liesFreely(draft.now, place) ? floor : -Infinity;
  const below = others[others.length - depth - 1];
  const above = others.slice(-depth).find(({ z }) => z > lowest);
  if (!above) return under(highest(draft, place, arriving) + size + 1, 1);
  if (!below && !(floor > -Infinity && floor < above.z)) return under(Math.floor(above.z), 1);
  // Just over a floor, most of the room is left for the next piece to go underneath.
  const gap = below ? (above.z - below.z) / (size + 1) : (above.z - floor) / (size + 64);
  return under(above.z, gap);
}

/** If another piece of its place has this one's rank, this one goes just above it. */
export function makeWay(draft: Draft, piece: PieceView): void {
  const [rival, following] = draft.listed(piece).filter(({ id, z }) => z >= piece.z && id !== piece.id);
  if (rival?.z === piece.z) draft.update(piece, { z: (piece.z + (following?.z ?? piece.z + 1)) / 2 });
}

/** Each card of `cards` takes over the spot of its counterpart in `spots`. Angles stay with the spot. */
export function rearrange(draft: Draft, spots: readonly PieceView[], cards: readonly PieceView[]): void {
  need(!spots.some((spot) => spot.pile) || canPile(draft.now, spots));
  for (const [index, card] of cards.entries()) {
    const { id, space, pile, z, x, y, rotation, turn, exhausted, on, spot, offset } = spots[index] ?? card;
    const link = id === card.id ? card.link : null;
    draft.update(card, { space, pile, z, x, y, rotation, turn, exhausted, on, spot, offset, link });
  }
}

/** Flips pieces as one block, which reverses their order. One with a single side keeps it up. */
export function turnOver(draft: Draft, cards: readonly PieceView[]): void {
  need(!cards.some((card) => bearsSomething(draft, card)));
  rearrange(draft, cards, cards.toReversed());
  for (const card of cards) if (isTwoSided(draft.now, card)) draft.update(card, { faceUp: !card.faceUp });
}

export const bearsSomething = (draft: Draft, { id }: PieceView): boolean =>
  spacesOn(draft.now, id).some((space) => draft.count(inSpace(space.id)) > 0);

function highest(draft: Draft, place: Place, arriving: ReadonlySet<number>): number {
  const { now } = draft;
  const table = spaceOf(now, place)?.on ? [] : [OPEN_TABLE, ...spacesOn(now, 0).map(({ id }) => id)].map(inSpace);
  const alike = [place, ...(place.pile ? [] : table.filter((other) => rankedTogether(now, place, other)))];
  const inPlainSight = rankedTogether(now, place, inSpace(OPEN_TABLE));
  const tops = alike.flatMap(
    (each) => draft.listed(each).findLast(({ id }) => inPlainSight || !arriving.has(id)) ?? [],
  );
  return Math.floor(tops.reduce((most, { z }) => Math.max(most, z), inPlainSight || !tops.length ? 0 : -Infinity));
}
