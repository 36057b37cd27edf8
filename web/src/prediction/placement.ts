/** The one way to put a piece down in a sketch. The server's table/placement.py has the same rules. */

import { contentsOf, topCard } from "../connection/contents";
import { componentOf, kindOf, OPEN_TABLE, type Picture } from "../connection/picture";
import type { PieceView, SpaceOutline } from "../connection/wire.generated";
import { isSmaller } from "../geometry/outline";
import type { Point } from "../geometry/pose";
import { Scatter } from "../geometry/scattering";
import { tidy, tidyAngle } from "../geometry/units";
import { familyOf, takes } from "./acceptance";
import { bearsSomething, makeWay, rankedTogether, ranks, UNDERNEATH } from "./ordering";
import { inside, isTwoSided, type Place, placeKey, samePlace, spaceOf, veilAt } from "./places";
import { asRuled, EXHAUSTED_TURN, holdsPiles, isFree, keepsPositions, outermost, publicOutlineOf } from "./poses";
import { need, type Sketch } from "./sketch";

const ORIGIN: Point = { x: 0, y: 0 };
const SQUARED_UP = { rotation: 0, turn: 0, exhausted: false };

export interface Manner {
  /** By piece, where pieces lie freely or are scattered. The default is the centre. */
  readonly at?: ReadonlyMap<number, Point>;
  /** How many pieces there end up above the arrivals. The default is by the space's `order`. */
  readonly depth?: number | null;
  /** Overrides the space's `faceOnEnter`. */
  readonly faceUp?: boolean | null;
  readonly turn?: number;
  /** The angle that a piece from off the table starts at. */
  readonly upright?: number;
  /** The player chose these very pieces, so one out of a hidden space keeps the facing that they gave it. */
  readonly played?: boolean;
  /** The angle to be drawn at, where pieces lie freely. */
  readonly angle?: number;
  /** It slid or rode here, which does not count as being put down on whatever is beneath. */
  readonly pushed?: boolean;
  readonly keepRank?: boolean;
}

/** Puts pieces, given bottom first, in a place. */
export function putDown(sketch: Sketch, given: readonly PieceView[], place: Place, manner: Manner = {}): void {
  const around = sketch.now.spaces.get(place.space);
  const space = spaceOf(sketch.now, place);
  let pieces = given.map((piece) => sketch.current(piece));
  if (around && (space || sketch.current({ id: place.pile }).count)) need(takes(sketch, around, pieces, !space));
  for (const piece of pieces) if (!samePlace(piece, place)) noteLeaving(sketch, piece, around);
  if (place.pile || (space && !holdsPiles(space))) pieces = sketch.cardsIn(pieces);
  const spots = spotsFor(sketch, pieces, place, manner);
  const keepRank = manner.keepRank && pieces.every((piece) => rankedTogether(sketch.now, piece, place));
  const newRanks = keepRank ? [] : ranksFor(sketch, pieces, place, spots[0] ?? ORIGIN, manner);
  for (const [index, piece] of pieces.entries()) {
    const arrives = !samePlace(piece, place);
    if (arrives || manner.faceUp != null) face(sketch, piece, place, manner);
    const landed = sketch.update(piece, {
      space: place.space,
      pile: place.pile,
      z: newRanks[index] ?? piece.z,
      ...spots[index],
      ...anglesFor(sketch.now, piece, place, manner),
      on: manner.pushed ? piece.on : [],
    });
    if (keepRank && arrives) makeWay(sketch, landed);
    if (!manner.pushed) sketch.putDown.add(piece.id);
  }
}

/** An empty pile in the spot of this piece, for cards to be put down in. */
export function startPile(sketch: Sketch, where: PieceView): PieceView {
  const blank = { card: null, state: 0, details: null, locked: false, flipNewTop: false };
  return sketch.create({ ...outermost(sketch.now, where), ...blank, id: 0, count: 1 });
}

/** These cards, bottom first, as one piece that is still to be put down. */
export function asOne(sketch: Sketch, cards: readonly PieceView[]): PieceView {
  const top = cards.at(-1);
  need(top);
  if (cards.length === 1) return top;
  const pile = startPile(sketch, top);
  for (const card of cards) noteLeaving(sketch, card, undefined);
  for (const [z, card] of cards.entries())
    sketch.update(card, { ...inside(pile), z, ...ORIGIN, ...SQUARED_UP, on: [] });
  return pile;
}

/** For a piece that loses its cover: it, and whatever lies in its spaces. */
export function turnDown(sketch: Sketch, piece: PieceView): void {
  for (const card of sketch.cardsIn([piece, ...contentsOf(sketch.now, piece.id)])) {
    if (isTwoSided(sketch.now, card)) sketch.update(card, { faceUp: false });
  }
}

/** The top of a pile, or the card or pile drawn over all the others of a space. */
export const topCardOf = (sketch: Sketch, place: Place): PieceView | undefined =>
  sketch.listed(place).findLast((piece) => place.pile || familyOf(sketch.now, piece) === "card");

function noteLeaving(sketch: Sketch, piece: PieceView, boundFor: SpaceOutline | undefined): void {
  const space = spaceOf(sketch.now, piece);
  const matters = piece.pile || (space?.flipNewTop && space.id !== boundFor?.id);
  if (matters && topCardOf(sketch, piece)?.id === piece.id) sketch.uncovered.set(placeKey(piece), piece);
}

function spotsFor(sketch: Sketch, pieces: readonly PieceView[], place: Place, manner: Manner): Point[] {
  const { now } = sketch;
  const space = spaceOf(now, place);
  if (place.pile || (space && !keepsPositions(space))) return pieces.map(() => ORIGIN);
  const tidied = ({ x, y }: Point) => ({ x: tidy(x), y: tidy(y) });
  const centre = tidied(space ? asRuled(now).centreOf(space) : ORIGIN);
  const pointFor = ({ id }: PieceView) => tidied(manner.at?.get(id) ?? centre);
  if (!space || isFree(space) || manner.pushed) return pieces.map(pointFor);
  const arriving = new Set(pieces.map(({ id }) => id));
  const taken = sketch.listed(place).filter(({ id }) => !arriving.has(id));
  const scatter = new Scatter(asRuled(now).frameOf(space), space, centre, taken);
  return pieces.map((piece) => tidied(scatter.take(pointFor(piece), componentOf(now, topCard(now, piece).component))));
}

function ranksFor(sketch: Sketch, pieces: readonly PieceView[], place: Place, spot: Point, manner: Manner): number[] {
  const { now } = sketch;
  const space = spaceOf(now, place);
  const arriving = new Set(pieces.map(({ id }) => id));
  const depth = manner.depth ?? (space?.order === "prepend" && !manner.pushed ? UNDERNEATH : 0);
  const [first] = pieces;
  let floor = -Infinity;
  if (depth && first && !place.pile && (place.space === OPEN_TABLE || space?.onTable)) {
    for (const { piece } of sketch.scene.covering(
      space && !keepsPositions(space) ? asRuled(now).centreOf(space) : spot,
    )) {
      const tile = now.pieces.get(piece.id);
      if (!tile || kindOf(now, tile) !== "tile" || arriving.has(tile.id) || !rankedTogether(now, tile, place)) continue;
      if (isSmaller(publicOutlineOf(now, first), publicOutlineOf(now, tile))) floor = Math.max(floor, tile.z);
    }
  }
  return ranks(sketch, place, arriving, depth, floor);
}

function face(sketch: Sketch, piece: PieceView, place: Place, manner: Manner): void {
  const { now } = sketch;
  const faceUp = manner.faceUp ?? facing(now, piece, place);
  const left = veilAt(now, piece);
  const exposed = left && left !== veilAt(now, place) && !manner.played;
  if (exposed && !(faceUp ?? now.spaces.get(place.space)?.holder)) turnDown(sketch, piece);
  else if (faceUp !== null) {
    // A piece with something in its spaces cannot turn over.
    const turning = sketch.cardsIn([piece]).filter((card) => isTwoSided(now, card) && !bearsSomething(sketch, card));
    for (const card of turning) sketch.update(card, { faceUp });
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
  return space.holder || space.role === "draw" ? space.holder !== 0 : null;
}

/** The piece's own angle, its angle from the space, and whether it is exhausted. */
function anglesFor(picture: Picture, piece: PieceView, place: Place, manner: Manner) {
  const space = spaceOf(picture, place);
  if (place.pile || space?.arrangement === "bag") return SQUARED_UP;
  const follows = space?.rotate === "follow";
  const frame = space ? asRuled(picture).frameOf(space).rotation : 0;
  let { exhausted } = piece;
  if (manner.angle !== undefined && (!space || isFree(space))) {
    const angle = manner.angle - (exhausted ? EXHAUSTED_TURN : 0);
    return { rotation: tidyAngle(angle), turn: follows ? tidyAngle(angle - frame) : 0, exhausted };
  }
  const lifted = outermost(picture, piece);
  let { rotation, turn } = lifted;
  if (!samePlace(lifted, place)) {
    turn = 0;
    if (spaceOf(picture, lifted)?.onTable === false) rotation += manner.upright ?? 0;
    if (space?.rotate === "fit") rotation = frame;
    if (space?.holder && space.veil !== veilAt(picture, piece)) {
      // An angle would let the others know this card when it comes out again.
      exhausted = false;
      if (follows || !space.onTable) rotation = 0;
    }
  }
  const by = manner.turn ?? 0;
  return { rotation: tidyAngle(rotation + by), turn: follows ? tidyAngle(turn + by) : 0, exhausted };
}
