/** Where a drag and drop, a flick or a move by menu will land. The server's table/actions/move.py has the last word. */

import { isSpread, slotsBefore } from "../../geometry/arrangement";
import { type Point, toLocal } from "../../geometry/pose";
import { mayAct, piecesIn, topCard } from "../../protocol/contents";
import { kindOf, OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { Drop, Flick, Group, Move, PieceView, Send, SpaceOutline } from "../../protocol/wire.generated";
import { attachedTo } from "../model/attachedCards";
import { attempt, Draft, need } from "../model/draft";
import { hasLandingRules, rowsAt } from "../model/landingRows";
import type { PlacementOptions } from "../model/options";
import { inSpace, inside, isTwoSided, outwardsFrom, type Place, samePlace, spaceOf } from "../model/places";
import { asRuled, holdsPiles, isFree, outermost, outlineOf, takesEachAlone } from "../model/poses";
import { NONE_HELD, runsOn } from "../model/riders";
import { bottomFirst } from "../model/scene";
import { canPile, familyOf, takes } from "../placement/acceptance";
import { type Attaching, attach, attachingAt } from "../placement/attachments";
import { holderAt, putInside, takesIn } from "../placement/containers";
import { type DropPreview, previewDrop } from "../placement/dropPreview";
import { liftWithRiders } from "../placement/movingRiders";
import { bearsSomething, turnOver, UNDERNEATH } from "../placement/ordering";
import { putDown, startPile } from "../placement/putDown";
import { graspOne, graspUnlocked, namedSpace, unlocked } from "../placement/selection";
import { insideTheEdge, keeps, SQUARELY, spaceAt } from "../placement/targets";

/** What takes the piece under the pointer. */
export interface Landing {
  /** None is the open table. With a holder, it is where that lies. */
  readonly space: SpaceOutline | undefined;
  /** The card or pile that it joins. */
  readonly onto: PieceView | undefined;
  /** The bag, bowl, sleeve or pawn that takes it. */
  readonly into: PieceView | undefined;
  readonly attaching?: Attaching;
  readonly at: Point;
  /** Where a board or a landing row decides how they will lie. */
  readonly dropPreview?: DropPreview | undefined;
}

/** Making one writes nothing to the draft, so it is cheap enough for every frame of a drag. */
interface Plan {
  readonly landing: Landing;
  readonly lead: PieceView | undefined;
  /** Bottom first, without annotations. */
  readonly group: PieceView[];
  readonly annotations: readonly PieceView[];
  readonly flipping: readonly PieceView[];
  readonly pinned: ReadonlySet<number>;
  readonly options: PlacementOptions;
}

const placeOf = (space: SpaceOutline | undefined): Place => inSpace(space?.id ?? OPEN_TABLE);

const takesWholeGroup = ({ space, onto, into, attaching }: Landing): boolean =>
  Boolean(attaching || onto || into || (space && !takesEachAlone(space)));

/** For the highlight during a drag. Null if the server will refuse the move. `held` are in other people's grips. */
export function landingOf(picture: Picture, command: Move, held = NONE_HELD): Landing | null {
  return attempt(() => {
    const draft = new Draft(picture, 0, held);
    const planned = plan(draft, command);
    const { landing, lead, group } = planned;
    const { space, onto, into, attaching } = landing;
    need(attaching?.hasRoom !== false);
    const isRuled = space && !onto && !into && hasLandingRules(space);
    // Pieces that go down before the lead may take the last of the room.
    const mayBeCrowdedOut = group.length > 1 && !takesWholeGroup(landing);
    if (!lead || !(isRuled || mayBeCrowdedOut)) return landing;
    carryOut(draft, planned, command);
    const taker = picture.spaces.get(draft.current(topCard(picture, lead)).space);
    return { ...landing, space: taker, dropPreview: previewDrop(draft, lead, group) };
  });
}

/** The landing, if a holder, a pile or an arranged space takes the whole group. */
export function gatheringAt(picture: Picture, command: Move, held = NONE_HELD): Landing | null {
  const landing = attempt(() => plan(new Draft(picture, 0, held), command).landing);
  return landing && takesWholeGroup(landing) ? landing : null;
}

/** Whether the cards would attach if nothing else were chosen, or be refused only because the host is full. */
export function offersToAttach(picture: Picture, command: Move, held = NONE_HELD): boolean {
  if (!picture.welcome.cardRules.attachments.length) return false;
  const usual: Move = { ...command, mode: "pile", row: null, attach: true };
  return Boolean(attempt(() => plan(new Draft(picture, 0, held), usual).landing.attaching));
}

export const move = (draft: Draft, command: Move): void => carryOut(draft, plan(draft, command), command);

export function flick(draft: Draft, { drops }: Flick): void {
  const { before } = draft;
  const [grasped, dropped] = graspDrops(draft, drops);
  need(grasped.every((piece) => draft.scene.placed(piece.id) || kindOf(before, piece) === "annotation"));
  const { pieces } = liftWithRiders(draft, grasped);
  const at = landingPoints(before, pieces, dropped, { grid: 0 });
  for (const piece of bottomFirst(before, pieces)) {
    const point = at.get(piece.id) ?? piece;
    const own = spaceOf(draft.now, piece);
    const space = own && !isFree(own) && keeps(draft.now, own, point) ? own : spaceAt(draft, point, piece);
    const keepRank = !space || space.id === piece.space || isFree(space);
    putDown(draft, [piece], placeOf(space), { at, pushed: keepRank, keepRank });
  }
}

export function send(draft: Draft, { pieces, space: id, pile = 0, depth, spot, row }: Send): void {
  const { before } = draft;
  const group = bottomFirst(before, graspUnlocked(draft, pieces));
  if (id) {
    const space = namedSpace(draft, id);
    need(space.role === "hand" || space.reachable);
    need(spot == null || space.board);
    putDown(draft, group, placeOf(space), { depth, played: true, spot, row: row ? row - 1 : null });
    return;
  }
  need(spot == null);
  const named = graspOne(draft, pile);
  const target = outermost(before, named);
  requireApart(before, group, named);
  if (takesIn(before, named, group)) putInside(draft, named, group);
  else {
    need(canPile(before, [target, ...group]));
    putDown(draft, group, pileOf(draft, target), { depth, faceUp: topCard(before, target).faceUp, played: true });
  }
}

export function gather(draft: Draft, command: Group): void {
  const { before } = draft;
  const [lead, ...rest] = graspUnlocked(draft, command.pieces);
  need(lead && familyOf(before, lead));
  const others = rest.filter((piece) => canPile(before, [lead, piece]));
  need(others.length && allowsPiles(before, lead));
  requireApart(before, others, lead);
  const cards = draft.cardsIn(bottomFirst(before, [lead, ...others]));
  putDown(draft, cards, lead.pile ? lead : inside(startPile(draft, lead)), { played: true });
}

/** The piece under the pointer decides: a holder, pile or arranged space takes them all; else each lands alone. */
function plan(draft: Draft, command: Move): Plan {
  const { before } = draft;
  const { mode = "pile", faceUp, turn = 0, upright, row } = command;
  need(mayAct(before));
  const [grasped, dropped] = graspDrops(draft, command.drops);
  const { pieces, pinned } = liftWithRiders(draft, withTheirRuns(draft, grasped, dropped));
  const points = landingPoints(before, pieces, dropped, { grid: before.welcome.grid, turn, upright });
  need(!pieces.some(({ id, pile }) => draft.held.has(id) || draft.held.has(pile)));
  const flipping = pieces.filter((piece) => isTwoSided(before, piece) && piece.faceUp === !faceUp && faceUp != null);
  need(!flipping.some((piece) => bearsSomething(draft, piece)));
  const annotations = pieces.filter((piece) => kindOf(before, piece) === "annotation");
  const solid = pieces.filter((piece) => kindOf(before, piece) !== "annotation");
  const [lead] = solid;
  const group = bottomFirst(before, solid);
  const at = points.get((lead ?? pieces[0])?.id ?? 0);
  need(at);
  const landing = lead
    ? aim(draft, at, lead, { group, flipping }, command)
    : { space: undefined, onto: undefined, into: undefined, at };
  const { space } = landing;
  const inserted = space?.order === "asInserted" && !takesEachAlone(space) ? depthAt(before, space, at, group) : null;
  const depth = mode === "under" ? UNDERNEATH : null;
  const chosen = { faceUp, turn, ownAngle: turn % 360 !== 0, row: row ? row - 1 : null };
  const options = { at: points, depth, inserted, upright, played: true, ...chosen };
  return { landing, lead, group, annotations: bottomFirst(before, annotations), flipping, pinned, options };
}

function aim(
  draft: Draft,
  at: Point,
  lead: PieceView,
  carried: Pick<Plan, "group" | "flipping">,
  command: Move,
): Landing {
  const { group, flipping } = carried;
  const { mode = "pile", row } = command;
  const into = mode === "pile" ? holderAt(draft, at, group) : undefined;
  if (into) return { space: draft.now.spaces.get(into.space), onto: undefined, into, at };
  const mayAttach = mode === "pile" && command.attach !== false && !row;
  const attaching = mayAttach && attachingAt(draft, at, group, flipping);
  if (attaching) return { space: undefined, onto: undefined, into, attaching, at };
  const space = spaceAt(draft, at, lead, group, true);
  const formsPiles = !space || (isFree(space) && !rowsAt(draft.now, space, "", topCard(draft.now, lead)).length);
  const onto = formsPiles && mode !== "over" ? squarelyBeneath(draft, space, at, group) : undefined;
  if (onto && space) need(takes(draft, space, [onto, ...group], true));
  return { space, onto, into, at };
}

function carryOut(draft: Draft, { landing, group, annotations, flipping, pinned, options }: Plan, { mode }: Move) {
  const { space, onto, into, attaching } = landing;
  need(attaching?.hasRoom !== false);
  for (const piece of flipping) turnOver(draft, draft.cardsIn([piece]));
  if (annotations.length) {
    putDown(draft, annotations, placeOf(undefined), { ...options, inserted: null });
  }
  if (into) putInside(draft, into, group);
  else if (attaching) attach(draft, attaching);
  else if (onto) putDown(draft, group, pileOf(draft, onto), options);
  else if (space && !takesEachAlone(space)) putDown(draft, group, placeOf(space), options);
  else {
    // A run or a selection keeps its own order, also where each arrival goes under the last.
    for (const piece of mode === "under" || space?.order === "prepend" ? group.toReversed() : group) {
      const own = group.length === 1 ? space : spaceAt(draft, options.at?.get(piece.id) ?? piece, piece, [piece], true);
      putDown(draft, [piece], placeOf(own), { ...options, keepRank: pinned.has(piece.id) && (!own || isFree(own)) });
    }
  }
}

function graspDrops(draft: Draft, drops: readonly Drop[]): [PieceView[], Map<number, Point>] {
  const dropped = new Map<number, Point>(drops.map((drop) => [drop.piece, drop]));
  return [graspUnlocked(draft, [...dropped.keys()]), dropped];
}

/** Each card of a run is given a drop that keeps the run's shape. */
function withTheirRuns({ before, held }: Draft, pieces: PieceView[], dropped: Map<number, Point>): PieceView[] {
  const runs = runsOn(before, pieces, held);
  for (const [above, bringer] of runs) {
    const { x, y } = dropped.get(bringer.id) ?? bringer;
    const start = asRuled(before).poseOf(bringer);
    const pose = asRuled(before).poseOf(above);
    dropped.set(above.id, { x: x + pose.x - start.x, y: y + pose.y - start.y });
  }
  return [...pieces, ...runs.keys()];
}

/** Snapped to the table's grid by the lead piece, then brought inside the edge. */
function landingPoints(
  picture: Picture,
  pieces: readonly PieceView[],
  dropped: ReadonlyMap<number, Point>,
  { grid, turn = 0, upright = 0 }: { grid: number; turn?: number; upright?: number },
): Map<number, Point> {
  const snap = (along = 0) => (grid ? Math.floor(along / grid + 0.5) * grid - along : 0);
  const lead = dropped.get(pieces[0]?.id ?? 0);
  const bound = pieces.map((piece) => {
    const { x, y } = dropped.get(piece.id) ?? piece;
    const offTable = spaceOf(picture, piece)?.onTable === false;
    return [piece, { x: x + snap(lead?.x), y: y + snap(lead?.y) }, turn + (offTable ? upright : 0)] as const;
  });
  return new Map(insideTheEdge(picture, bound).map(([{ id }, point]) => [id, point]));
}

/** How many of the pieces that stay in a space are now drawn after a point. */
function depthAt(picture: Picture, space: SpaceOutline, point: Point, arriving: readonly PieceView[]): number {
  if (!isSpread(space)) return 0;
  const members = piecesIn(picture, space.id);
  const moving = new Set(arriving.map(({ id }) => id));
  const sizes = members.map((piece) => outlineOf(picture, piece));
  const passed = slotsBefore(space, sizes, toLocal(asRuled(picture).centreOf(space), point));
  return members.slice(passed).filter(({ id }) => !moving.has(id)).length;
}

/** The highest card or pile there that can be added to. Tiles and tokens join a pile, but do not start one. */
function squarelyBeneath(draft: Draft, space: SpaceOutline | undefined, point: Point, group: readonly PieceView[]) {
  const { now, inMotion, held } = draft;
  const isHost = ({ id }: PieceView) => attachedTo(draft.before, id).length > 0;
  if (group.some(isHost)) return undefined;
  const near = draft.scene.centredWithin(point, SQUARELY).map(({ piece }) => piece);
  const open = near.filter((piece) => {
    if (!samePlace(piece, placeOf(space)) || inMotion.has(piece.id) || held.has(piece.id)) return false;
    const isBare = !bearsSomething(draft, piece) && !piece.link && !isHost(piece);
    const startsOne = familyOf(now, piece) === "card" && !piece.locked && isBare;
    return (piece.count > 0 || startsOne) && canPile(now, [piece, ...group]);
  });
  return bottomFirst(now, open).at(-1);
}

function pileOf(draft: Draft, target: PieceView): Place {
  if (target.count) return inside(target);
  need(allowsPiles(draft.now, target));
  const pile = inside(startPile(draft, target));
  putDown(draft, unlocked([target]), pile);
  return pile;
}

function allowsPiles(picture: Picture, where: Place): boolean {
  const space = picture.spaces.get(where.space);
  return !space || holdsPiles(space);
}

/** A piece cannot go into itself, or into something that it carries. */
function requireApart(picture: Picture, pieces: readonly PieceView[], target: PieceView): void {
  const carrying = [target.id, target.pile, ...outwardsFrom(picture, target.space).map(({ on }) => on)];
  need(!pieces.some(({ id }) => carrying.includes(id)));
}
