/** The one way to put a piece down in a draft. The server's table/placement/put_down.py has the same rules. */

import { isSpread } from "../../geometry/arrangement";
import { isSmaller } from "../../geometry/outline";
import type { Point } from "../../geometry/pose";
import { Scatter } from "../../geometry/scattering";
import { tidy } from "../../geometry/units";
import { topCard } from "../../protocol/contents";
import { componentOf, kindOf, OPEN_TABLE } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { type Arrival, Arrivals, hasLandingRules, NO_SPOT } from "../model/landingRows";
import type { PlacementOptions } from "../model/options";
import { inSpace, inside, type Place, placeKey, samePlace, spaceOf } from "../model/places";
import { asRuled, holdsPiles, isFree, keepsPositions, nudged, outermost, publicOutlineOf } from "../model/poses";
import { fromItsCell, offsetOnTheGrid, stepped } from "../model/squaring";
import { familyOf, takes } from "./acceptance";
import { anglesByRow, anglesOnArrival, faceArrival, inState, SQUARED_UP } from "./facing";
import { makeWay, rankedTogether, ranks, UNDERNEATH } from "./ordering";

const CENTRE: Point = { x: 0, y: 0 };

/** Puts pieces, given bottom first, in a place. */
export function putDown(draft: Draft, given: readonly PieceView[], place: Place, options: PlacementOptions = {}): void {
  const around = draft.now.spaces.get(place.space);
  const space = spaceOf(draft.now, place);
  let pieces = given.map((piece) => draft.current(piece));
  if (around && (space || draft.current({ id: place.pile }).count)) need(takes(draft, around, pieces, !space));
  for (const piece of pieces) if (!samePlace(piece, place)) noteLeaving(draft, piece, around);
  if (place.pile || (space && !holdsPiles(space))) pieces = draft.cardsIn(pieces);
  const points = pointsFor(draft, pieces, place, options);
  if (space && hasLandingRules(space)) {
    landOneByOne(draft, pieces, points, space, options);
    return;
  }
  const keepRank = options.keepRank && pieces.every((piece) => rankedTogether(draft.now, piece, place));
  const newRanks = keepRank ? [] : ranksFor(draft, pieces, place, points[0] ?? CENTRE, options);
  for (const [index, piece] of pieces.entries()) {
    arrive(draft, piece, place, { ...(points[index] ?? CENTRE), z: newRanks[index] ?? piece.z }, options, NO_SPOT);
  }
}

/** Each takes its own spot and row. Where no row gives a depth, they keep their order. */
function landOneByOne(
  draft: Draft,
  pieces: PieceView[],
  points: Point[],
  space: SpaceOutline,
  options: PlacementOptions,
): void {
  const place = inSpace(space.id);
  const arrivals = new Arrivals(draft, pieces, space, options);
  const waiting = new Set(pieces.map(({ id }) => id));
  const staying = draft.count(place) - pieces.filter((piece) => samePlace(piece, place)).length;
  const usual = Math.min(usualDepth(space, options), staying);
  const countAbove = (z: number) => draft.listed(place).filter((it) => it.z > z && !waiting.has(it.id)).length;
  const rankFor = (piece: PieceView, point: Point, { row, under, offset, stays }: Arrival) => {
    if (stays && options.depth == null) return piece.z;
    const byRow = options.depth == null && row?.depth != null;
    if (!byRow && options.keepRank && rankedTogether(draft.now, piece, place)) return piece.z;
    let depth = byRow ? (under ? countAbove(under.z) + 1 : 0) : usual;
    let floor = -Infinity;
    if (depth > 0 && space.onTable) {
      const centre = asRuled(draft.now).centreOf(space);
      floor = floorFor(draft, piece, place, nudged(keepsPositions(space) ? point : centre, offset, centre), waiting);
      if (!isSpread(space)) depth = Math.min(depth, countAbove(floor));
    }
    return ranks(draft, place, waiting, depth, floor, 1)[0] ?? piece.z;
  };
  const overhangOf = (piece: PieceView) => {
    const angles = anglesOnArrival(draft.now, piece, place, options);
    return fromItsCell(draft.now, piece, space, stepped(draft.now, piece, space, angles));
  };
  for (const [index, piece] of pieces.entries()) {
    const [point, arrival] = [points[index] ?? CENTRE, arrivals.arrivalOf(piece, overhangOf(piece))];
    arrivals.note(arrive(draft, piece, place, { ...point, z: rankFor(piece, point, arrival) }, options, arrival));
    waiting.delete(piece.id);
  }
}

type Position = Pick<PieceView, "x" | "y" | "z">;

function arrive(
  draft: Draft,
  piece: PieceView,
  place: Place,
  at: Position,
  options: PlacementOptions,
  arrival: Arrival,
) {
  const { row, spot, offset } = arrival;
  const space = spaceOf(draft.now, place);
  const enters = !samePlace(piece, place);
  const faceUp = options.faceUp ?? row?.faceUp;
  if (enters || faceUp != null) faceArrival(draft, piece, place, { ...options, faceUp });
  const angles = {
    ...anglesOnArrival(draft.now, piece, place, options),
    ...(space && anglesByRow(draft.now, space, arrival, options)),
  };
  const isItsOwn = !(options.carried || place.pile || row?.rotation != null || arrival.along);
  const lying = {
    ...piece,
    space: place.space,
    pile: place.pile,
    spot,
    offset,
    ...(isItsOwn ? stepped(draft.now, piece, space, angles) : angles),
  };
  const landed = draft.update(piece, {
    space: place.space,
    pile: place.pile,
    ...at,
    spot,
    offset: options.carried ? offset : offsetOnTheGrid(draft.now, lying),
    rotation: lying.rotation,
    turn: lying.turn,
    exhausted: lying.exhausted,
    ...(row?.state != null && inState(draft.now, piece, row.state)),
    on: options.pushed ? piece.on : [],
    link: options.carried || (options.pushed && !options.at?.has(piece.id)) ? piece.link : null,
  });
  if (options.keepRank && enters) makeWay(draft, landed);
  if (!options.pushed) draft.putDown.add(piece.id);
  return landed;
}

/** An empty pile in the spot of this piece, for cards to be put down in. */
export function startPile(draft: Draft, where: PieceView): PieceView {
  const blank = {
    card: null,
    state: 0,
    details: null,
    locked: false,
    flipNewTop: false,
    marks: null,
    link: null,
    back: 0,
    whose: 0,
  };
  return draft.create({ ...outermost(draft.now, where), ...blank, id: 0, count: 1 });
}

/** These cards, bottom first, as one piece that is still to be put down. */
export function asOne(draft: Draft, cards: readonly PieceView[]): PieceView {
  const top = cards.at(-1);
  need(top);
  if (cards.length === 1) return top;
  const pile = startPile(draft, top);
  for (const card of cards) noteLeaving(draft, card, undefined);
  for (const [z, card] of cards.entries())
    draft.update(card, { ...inside(pile), z, ...CENTRE, ...SQUARED_UP, ...NO_SPOT, on: [], link: null });
  return pile;
}

/** The top of a pile, or the card or pile drawn over all the others of a space. */
export const topCardOf = (draft: Draft, place: Place): PieceView | undefined =>
  draft.listed(place).findLast((piece) => place.pile || familyOf(draft.now, piece) === "card");

function noteLeaving(draft: Draft, piece: PieceView, boundFor: SpaceOutline | undefined): void {
  const space = spaceOf(draft.now, piece);
  const matters = piece.pile || (space?.flipNewTop && space.id !== boundFor?.id);
  if (matters && topCardOf(draft, piece)?.id === piece.id) draft.uncovered.set(placeKey(piece), piece);
}

function pointsFor(draft: Draft, pieces: readonly PieceView[], place: Place, options: PlacementOptions): Point[] {
  const { now } = draft;
  const space = spaceOf(now, place);
  if (place.pile || (space && !keepsPositions(space))) return pieces.map(() => CENTRE);
  const tidied = ({ x, y }: Point) => ({ x: tidy(x), y: tidy(y) });
  const centre = tidied(space ? asRuled(now).centreOf(space) : CENTRE);
  const pointFor = (piece: PieceView) => tidied(options.at?.get(piece.id) ?? (options.pushed ? piece : centre));
  if (!space || isFree(space) || options.pushed) return pieces.map(pointFor);
  const arriving = new Set(pieces.map(({ id }) => id));
  const taken = draft.listed(place).filter(({ id }) => !arriving.has(id));
  const scatter = new Scatter(asRuled(now).frameOf(space), space, centre, taken);
  return pieces.map((piece) => tidied(scatter.take(pointFor(piece), componentOf(now, topCard(now, piece).component))));
}

function ranksFor(
  draft: Draft,
  pieces: readonly PieceView[],
  place: Place,
  point: Point,
  options: PlacementOptions,
): number[] {
  const space = spaceOf(draft.now, place);
  const arriving = new Set(pieces.map(({ id }) => id));
  const depth = usualDepth(space, options);
  const [first] = pieces;
  let floor = -Infinity;
  if (depth && first && !place.pile && (place.space === OPEN_TABLE || space?.onTable)) {
    const drawn = space && !keepsPositions(space) ? asRuled(draft.now).centreOf(space) : point;
    floor = floorFor(draft, first, place, drawn, arriving);
  }
  return ranks(draft, place, arriving, depth, floor);
}

const usualDepth = (space: SpaceOutline | undefined, { depth, inserted, pushed }: PlacementOptions): number =>
  depth ?? inserted ?? (space?.order === "prepend" && !pushed ? UNDERNEATH : 0);

/** The rank of the highest tile that a piece stands on there. */
function floorFor(draft: Draft, piece: PieceView, place: Place, point: Point, arriving: ReadonlySet<number>): number {
  const { now } = draft;
  let floor = -Infinity;
  for (const { id } of draft.scene.covering(point).map((placed) => placed.piece)) {
    const tile = now.pieces.get(id);
    if (!tile || kindOf(now, tile) !== "tile" || arriving.has(id) || !rankedTogether(now, tile, place)) continue;
    if (isSmaller(publicOutlineOf(now, piece), publicOutlineOf(now, tile))) floor = Math.max(floor, tile.z);
  }
  return floor;
}
