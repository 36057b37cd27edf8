/** Bringing riders along once their bases have moved. The server's table/placement/riders.py has the same rules. */

import { isSpread } from "../../geometry/arrangement";
import { carried, clamp, type Pose } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { contentsOf, piecesIn, spacesOn } from "../../protocol/contents";
import { OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { attachedNow } from "../model/attachedCards";
import { perPicture } from "../model/derived";
import type { Draft } from "../model/draft";
import { inSpace, liesFreely, type Place, spaceOf } from "../model/places";
import { isFree, keepsPositions } from "../model/poses";
import { isFreeToRide, type Load, type TakenUp, takeUp } from "../model/riders";
import { byLayer, type Placed, placedIn, restsOn } from "../model/scene";
import { takes } from "./acceptance";
import { putDown } from "./putDown";
import { landAt, spacesAt } from "./targets";

/** How each piece that has moved lay before. None is off the table, or covered. */
type Moves = Map<number, Placed | undefined>;

/** Notes what rests on pieces that a player is about to drag or turn. */
export function liftWithRiders(draft: Draft, pieces: readonly PieceView[]): TakenUp {
  const taken = takeUp(draft.before, pieces, draft.held);
  draft.loads.push(...taken.loads);
  for (const id of taken.inMotion) draft.inMotion.add(id);
  return taken;
}

/** Once the rule has moved pieces, and again for whatever that shifts in turn. */
export function bringRiders(draft: Draft): void {
  const doubtful = new Set(draft.written);
  const settled = new Set(draft.written);
  const doubtWhatIsOn = (base: number) => {
    for (const rider of putDownOn(draft, base)) doubtful.add(rider);
  };
  const starts: Moves = new Map();
  let moves = survey(draft);
  for (let loads = draft.loads.splice(0); moves.size || loads.length; loads = []) {
    for (const [base, start] of moves) {
      if (!starts.has(base)) starts.set(base, start);
      doubtWhatIsOn(base);
    }
    const taken = new Set(loads.flatMap(({ base, riders }) => [base, ...riders.keys()]));
    for (const start of [...moves.values()].flatMap((placed) => placed ?? []).sort(byLayer)) {
      if (taken.has(start.piece.id)) continue;
      const load = loadPutDownOn(draft, start, settled, taken);
      if (load.riders.size) loads.push(load);
      for (const rider of load.riders.keys()) taken.add(rider);
    }
    for (const load of loads) carry(draft, load, moves);
    moves = survey(draft);
    for (const id of taken) {
      settled.add(id);
      doubtful.add(id);
      doubtWhatIsOn(id);
      moves.delete(id);
    }
  }
  for (const id of doubtful) forgetLostBases(draft, id, settled.has(id) ? undefined : starts);
}

/** For each piece that was put down, now that everything is where it will stay. */
export function noteWhatIsBeneath(draft: Draft): void {
  for (const id of draft.putDown) {
    const placed = draft.scene.placed(id);
    const on = placed && liesFreely(draft.now, placed.piece) ? draft.scene.beneath(placed) : [];
    if (placed && on.length) draft.update(placed.piece, { on: on.map(({ piece }) => piece.id) });
  }
}

/** Brings the scene up to date. */
function survey(draft: Draft): Moves {
  const { now, scene } = draft;
  const written = draft.unsurveyed.splice(0);
  const stale = new Set(written.flatMap(({ id, pile }) => [id, pile]));
  for (const id of new Set(written.map(({ space }) => space))) {
    const space = now.spaces.get(id);
    if (space && (isSpread(space) || space.arrangement === "stack"))
      for (const it of piecesIn(now, id)) stale.add(it.id);
  }
  stale.delete(0);
  const moves: Moves = new Map();
  for (const id of stale) {
    const [old, placed] = [scene.placed(id), placedIn(now, id)];
    if (!liesAlike(old, placed)) {
      moves.set(id, old);
      draft.moved.add(id);
      // They are drawn with their host, even before they have followed it.
      for (const card of placed ? attachedNow(draft, id) : []) stale.add(card.id);
    }
    scene.move(id, placed);
    for (const member of contentsOf(now, id)) stale.add(member.id);
  }
  return moves;
}

const samePose = (a: Pose, b: Pose): boolean => a.x === b.x && a.y === b.y && a.rotation === b.rotation;

function liesAlike(a: Placed | undefined, b: Placed | undefined): boolean {
  if (!a || !b) return a === b;
  const sameSize = a.outline.width === b.outline.width && a.outline.height === b.outline.height;
  const sameShape = sameSize && String(a.outline.points) === String(b.outline.points);
  return sameShape && samePose(a.pose, b.pose) && a.veil === b.veil && !byLayer(a, b);
}

const ridersByBase = perPicture(({ pieces }) => {
  const riders = new Map<number, number[]>();
  for (const { id, on } of pieces.values())
    for (const base of on) if (!riders.get(base)?.push(id)) riders.set(base, [id]);
  return riders;
});

function putDownOn({ before, now }: Draft, base: number): number[] {
  return (ridersByBase(before).get(base) ?? []).filter((id) => now.pieces.get(id)?.on.includes(base));
}

/** When the table moves a piece, it takes only what was put down on it. `settled` have been placed by themselves. */
function loadPutDownOn(draft: Draft, start: Placed, settled: ReadonlySet<number>, taken: ReadonlySet<number>): Load {
  const riders = new Map<number, number>();
  const bases = new Set([start.piece.id]);
  for (const base of bases) {
    const contents = spacesOn(draft.now, base).flatMap((space) => piecesIn(draft.now, space.id));
    const asItWas = draft.before.pieces.get(base) ?? start.piece;
    const loose = putDownOn(draft, base).filter(
      (id) => !settled.has(id) && !draft.held.has(id) && isFreeToRide(draft.now, draft.current({ id }), asItWas),
    );
    for (const rider of [...contents.map(({ id }) => id), ...loose]) {
      if (bases.has(rider) || taken.has(rider)) continue;
      riders.set(rider, base);
      bases.add(rider);
    }
  }
  return { base: start.piece.id, start, riders, played: false };
}

function carry(draft: Draft, load: Load, moves: Moves): void {
  const end = draft.scene.placed(heirOf(draft, load.base));
  if (!end) return;
  const along = new Set([load.base]);
  const loose: Placed[] = [];
  for (const [rider, byWayOf] of load.riders) {
    const piece = draft.now.pieces.get(rider);
    if (!piece || piece.pile || (load.played && draft.putDown.has(rider)) || !along.has(byWayOf)) continue;
    const space = spaceOf(draft.now, piece);
    const placed = moves.get(rider) ?? draft.scene.placed(rider);
    const hasMoved = placed && !samePose(placed.pose, (draft.scene.placed(rider) ?? placed).pose);
    if (space && hasMoved && !placed.veil && draft.held.has(rider)) {
      for (const id of along) draft.inMotion.add(id);
      draft.despiteHolds(() => landAt(draft, piece, placed.pose, { angle: placed.pose.rotation }));
      continue;
    }
    along.add(rider);
    if (space && along.has(space.on)) carryMember(draft, piece, space, load.start.pose, end.pose);
    else if (placed) loose.push(placed);
  }
  for (const id of along) draft.inMotion.add(id);
  const keepRank = loose.every((placed) => byLayer(placed, end) > 0);
  for (const placed of loose.sort(byLayer)) setRiderDown(draft, load, placed, end, keepRank);
}

/** A piece keeps its place in a space whose bearer has gone from one pose to another. */
function carryMember(draft: Draft, piece: PieceView, space: SpaceOutline, from: Pose, to: Pose): void {
  const pose = carried(piece, from, to);
  const position = keepsPositions(space) ? { x: tidy(pose.x), y: tidy(pose.y) } : {};
  draft.updateDespiteHolds(piece, {
    ...position,
    rotation: space.rotate === "follow" ? piece.rotation : tidyAngle(pose.rotation),
  });
}

function setRiderDown(draft: Draft, { start, played }: Load, placed: Placed, end: Placed, keepRank: boolean): void {
  let piece = draft.current(placed.piece);
  if (end.piece.id !== start.piece.id && piece.on.includes(start.piece.id)) {
    const on = new Set(piece.on.map((base) => (base === start.piece.id ? end.piece.id : base)));
    piece = draft.update(piece, { on: [...on] });
  }
  if (keepRank && samePose(start.pose, end.pose) && start.veil === end.veil) return;
  const pose = keptOnTheTable(draft.now, carried(placed.pose, start.pose, end.pose));
  const place = placeForRider(draft, piece, pose, end);
  if (!place) return;
  const options = {
    at: new Map([[piece.id, pose]]),
    played,
    angle: pose.rotation,
    pushed: true,
    keepRank,
    carried: true,
  };
  putDown(draft, [piece], place, options);
}

/** What rests on a card that hangs over its mat's edge could be carried off the table. */
export function keptOnTheTable({ welcome: { width, height } }: Picture, { x, y, rotation }: Pose): Pose {
  return { x: clamp(x, -width / 2, width / 2), y: clamp(y, -height / 2, height / 2), rotation };
}

/** A space that arranges its pieces would pull it off its base. None if it cannot follow that behind a veil. */
export function placeForRider(draft: Draft, piece: PieceView, pose: Pose, base: Placed): Place | undefined {
  const space = spacesAt(draft, pose).find(
    (each) =>
      (isFree(each) || (each.board && each.id === piece.space && !piece.pile && !piece.link)) &&
      each.veil === base.veil &&
      ((each.id === piece.space && !piece.pile) || (each.reachable && takes(draft, each, [piece]))),
  );
  return !space && base.veil ? undefined : inSpace(space?.id ?? OPEN_TABLE);
}

/** What now stands for a piece: the pile that it joined, or the card that a pile came down to. */
function heirOf({ heirs, now }: Draft, base: number): number {
  const heir = heirs.get(base) ?? base;
  const pile = now.pieces.get(now.pieces.get(heir)?.pile ?? 0);
  return pile?.count ? pile.id : heir;
}

/** A base that slid from under a piece is lost to it, even if the two still overlap. */
function forgetLostBases(draft: Draft, id: number, leftIt: Moves | undefined): void {
  const piece = draft.now.pieces.get(id);
  if (!piece?.on.length) return;
  const placed = liesFreely(draft.now, piece) ? draft.scene.placed(id) : undefined;
  const on = piece.on.filter((baseId) => {
    const base = draft.scene.placed(baseId);
    return placed && base && restsOn(placed, base) && samePose((leftIt?.get(baseId) ?? base).pose, base.pose);
  });
  if (on.length < piece.on.length) draft.updateDespiteHolds(piece, { on });
}
