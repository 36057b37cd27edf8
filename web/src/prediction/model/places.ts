/** Where a piece can be, and what follows from being there. */

import { componentOf, OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { holdsPiles, isFree } from "./poses";

/** A space, or a pile or holder that lies in that space. A piece stands for the place that it is in. */
export type Place = Pick<PieceView, "space" | "pile">;

export const NOWHERE = -9;

export const inSpace = (space: number): Place => ({ space, pile: 0 });

export const inside = ({ id, space }: PieceView): Place => ({ space, pile: id });

export const samePlace = (a: Place, b: Place): boolean => a.pile === b.pile && (a.pile !== 0 || a.space === b.space);

export const placeKey = ({ space, pile }: Place): string => (pile ? `pile ${pile}` : `space ${space}`);

/** The space that a place is. A pile is none, wherever it lies. */
export const spaceOf = (picture: Picture, place: Place): SpaceOutline | undefined =>
  place.pile ? undefined : picture.spaces.get(place.space);

export const veilAt = (picture: Picture, { space }: Place): number => picture.spaces.get(space)?.veil ?? 0;

export function liesFreely(picture: Picture, place: Place): boolean {
  const space = spaceOf(picture, place);
  return space ? isFree(space) : !place.pile && place.space === OPEN_TABLE;
}

/** On the open table or in one of its own spaces, as opposed to one on a face or off the table. */
export function isOnTheTableItself(picture: Picture, place: Place): boolean {
  const space = spaceOf(picture, place);
  return space ? space.onTable && !space.on : !place.pile && place.space === OPEN_TABLE;
}

/** A space and those that it lies in, by itself or on the face of a piece, from the nearest out. */
export function outwardsFrom(picture: Picture, id: number): SpaceOutline[] {
  const space = picture.spaces.get(id);
  return space ? [space, ...outwardsFrom(picture, picture.pieces.get(space.on)?.space ?? space.parent)] : [];
}

/** Whether the spaces on a piece's face can be in play there. */
export function showsSpaces(picture: Picture, place: Place): boolean {
  const space = spaceOf(picture, place);
  if (!space) return liesFreely(picture, place);
  return holdsPiles(space) && space.role !== "hand" && space.view !== "othersOnly";
}

/** Where pieces face outwards, their facing makes no difference. */
/** Whether a `view` hides it, so that pieces can lie face up there. */
export const isHidden = (space: SpaceOutline | undefined): boolean => !!space && space.view !== "public";

export function seesFace(picture: Picture, piece: PieceView): boolean {
  const space = picture.spaces.get(piece.space);
  if (space?.view === "othersOnly") return space.listed && space.holder !== picture.welcome.seat;
  return piece.faceUp && space?.listed !== false;
}

export const isTwoSided = (picture: Picture, piece: PieceView): boolean =>
  componentOf(picture, piece.component).twoSided;

/** What a new piece is made from. */
export const UNPLACED: PieceView = {
  ...inSpace(NOWHERE),
  id: 0,
  component: 0,
  z: 0,
  x: 0,
  y: 0,
  card: null,
  faceUp: true,
  rotation: 0,
  turn: 0,
  count: 0,
  exhausted: false,
  locked: false,
  flipNewTop: false,
  state: 0,
  on: [],
  details: null,
  spot: "",
  offset: null,
  marks: null,
  link: null,
  back: 0,
  whose: 0,
};
