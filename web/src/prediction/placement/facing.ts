/** How a piece shows once it is put down. The server's table/placement/facing.py has the same rules. */

import { tidyAngle } from "../../geometry/units";
import { contentsOf, topCard } from "../../protocol/contents";
import { componentOf, kindOf, type Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { backUnderCover } from "../model/backs";
import type { Draft } from "../model/draft";
import type { Arrival } from "../model/landingRows";
import type { PlacementOptions } from "../model/options";
import { isHidden, isTwoSided, type Place, samePlace, spaceOf, veilAt } from "../model/places";
import { asRuled, EXHAUSTED_TURN, isFree, outermost } from "../model/poses";
import { bearsSomething } from "./ordering";

export const SQUARED_UP = { rotation: 0, turn: 0, exhausted: false };

/** For a piece that loses its cover: it, and whatever lies in its spaces. */
export function turnDown(draft: Draft, piece: PieceView): void {
  for (const card of draft.cardsIn([piece, ...contentsOf(draft.now, piece.id)])) {
    if (isTwoSided(draft.now, card)) draft.update(card, { faceUp: false, back: backUnderCover(draft.now, card) });
  }
}

export function faceArrival(draft: Draft, piece: PieceView, place: Place, options: PlacementOptions): void {
  const { now } = draft;
  const faceUp = options.faceUp ?? facing(now, piece, place);
  const left = veilAt(now, piece);
  const exposed = left && left !== veilAt(now, place) && !options.played;
  if (exposed && !(faceUp ?? isHidden(now.spaces.get(place.space)))) turnDown(draft, piece);
  else if (faceUp !== null) {
    // A piece with something in its spaces cannot turn over.
    const turning = draft.cardsIn([piece]).filter((card) => isTwoSided(now, card) && !bearsSomething(draft, card));
    for (const card of turning) draft.update(card, { faceUp });
  }
}

/** Null leaves it as it is. */
function facing(picture: Picture, piece: PieceView, place: Place): boolean | null {
  const holder = picture.pieces.get(place.pile);
  const kind = holder ? kindOf(picture, holder) : "pile";
  if (kind !== "pile") return kind === "bag" || kind === "sleeve" ? kind === "sleeve" : null;
  const space = picture.spaces.get(place.space);
  if (!space || space.id === piece.space || space.faceOnEnter === "keep") return null;
  if (space.faceOnEnter !== "auto") return space.faceOnEnter === "up";
  if (space.arrangement === "bag") return false;
  return isHidden(space) || space.role === "draw" ? isHidden(space) : null;
}

/** The piece's own angle, its angle from the space, and whether it is exhausted. */
export function anglesOnArrival(picture: Picture, piece: PieceView, place: Place, options: PlacementOptions) {
  const space = spaceOf(picture, place);
  if (place.pile || space?.arrangement === "bag") return SQUARED_UP;
  const follows = space?.rotate === "follow";
  const frame = space ? asRuled(picture).frameOf(space).rotation : 0;
  let { exhausted } = piece;
  if (options.angle !== undefined && (!space || isFree(space) || options.carried)) {
    const angle = options.angle - (exhausted ? EXHAUSTED_TURN : 0);
    return { rotation: tidyAngle(angle), turn: follows ? tidyAngle(angle - frame) : 0, exhausted };
  }
  const lifted = outermost(picture, piece);
  let { rotation, turn } = lifted;
  if (!samePlace(lifted, place)) {
    turn = 0;
    if (spaceOf(picture, lifted)?.onTable === false) rotation += options.upright ?? 0;
    if (space?.rotate === "fit") rotation = frame;
    if (space && isHidden(space) && space.veil !== veilAt(picture, piece)) {
      // An angle would let the others know this card when it comes out again.
      exhausted = false;
      if (follows || !space.onTable) rotation = 0;
    }
  }
  const by = options.turn ?? 0;
  return { rotation: tidyAngle(rotation + by), turn: follows ? tidyAngle(turn + by) : 0, exhausted };
}

/** The piece's own angle and its angle from the space, if a row or an edge has a say in them. */
export function anglesByRow(picture: Picture, space: SpaceOutline, { row, along }: Arrival, options: PlacementOptions) {
  const byRow = options.ownAngle ? null : (row?.rotation ?? null);
  if (space.arrangement === "bag" || (byRow === null && along === undefined)) return null;
  const own = byRow ?? options.turn ?? 0;
  const fromSpace = (along ?? 0) + own;
  if (!space.onTable) return { rotation: tidyAngle(own), turn: 0 };
  if (space.rotate !== "follow") {
    return { rotation: tidyAngle(asRuled(picture).frameOf(space).rotation + fromSpace), turn: 0 };
  }
  // An angle of its own would let the others know this card when it comes out of hiding.
  return { rotation: isHidden(space) ? 0 : tidyAngle(own), turn: tidyAngle(fromSpace) };
}

/** A piece that has no such state stays as it is. */
export function inState(picture: Picture, piece: PieceView, name: string): Partial<PieceView> {
  const state = componentOf(picture, topCard(picture, piece).component).states.indexOf(name);
  if (state >= 0) return piece.count ? {} : { state };
  return name === "exhausted" && kindOf(picture, piece) === "card" ? { exhausted: true } : {};
}
