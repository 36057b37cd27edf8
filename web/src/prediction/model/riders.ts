/** What goes along with pieces that a player drags or turns. The server's table/placement/riders.py has the same rules. */

import { contentsOf, piecesIn } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import { componentOf, type Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { attachedTo } from "./attachedCards";
import { perPicture } from "./derived";
import { isFree, outermost } from "./poses";
import { bottomFirst, type Placed, placedIn, restsOn, sceneOf } from "./scene";

export const NONE_HELD: ReadonlySet<number> = new Set();

/** What goes along with one piece. */
export interface Load {
  readonly base: number;
  readonly start: Placed;
  /** Each with the piece by which it belongs to the load, which comes before it. */
  readonly riders: Map<number, number>;
  readonly played: boolean;
}

export interface TakenUp {
  /** Those that do not ride another. */
  readonly pieces: readonly PieceView[];
  /** Those that must stay under something left behind. */
  readonly pinned: ReadonlySet<number>;
  readonly loads: readonly Load[];
  /** The pieces and all their riders. */
  readonly inMotion: ReadonlySet<number>;
}

/** Where a space carries on top, a card brings all above it. Each of those is given with the card that brings it. */
export function runsOn(picture: Picture, pieces: readonly PieceView[], held: ReadonlySet<number>) {
  // A pile cannot come along while its top card is going somewhere of its own.
  const own = new Set(pieces.flatMap(({ id, pile }) => [id, pile]));
  const runs = new Map<PieceView, PieceView>();
  for (const piece of pieces) {
    const space = picture.spaces.get(piece.space);
    if (piece.pile || !space?.carryOnTop || !space.onTable) continue;
    const family = KINDS[componentOf(picture, piece.component).kind].pilesWith;
    if (!family || !KINDS[family].isPanel) continue;
    for (const above of piecesIn(picture, space.id)) {
      const stays = above.z < piece.z || above.spot !== piece.spot || above.locked || held.has(above.id);
      if (!stays && !own.has(above.id) && !runs.has(above)) runs.set(above, piece);
    }
  }
  return runs;
}

const takenUpBefore = perPicture(() => new Map<string, TakenUp>());

/** Finds what rests on pieces that a player is about to drag or turn. */
export function takeUp(picture: Picture, pieces: readonly PieceView[], held: ReadonlySet<number>): TakenUp {
  const key = `${pieces.map(({ id }) => id)} ${[...held]}`;
  const taken = takenUpBefore(picture).get(key) ?? findLoads(picture, pieces, held);
  takenUpBefore(picture).set(key, taken);
  return taken;
}

function findLoads(picture: Picture, pieces: readonly PieceView[], held: ReadonlySet<number>): TakenUp {
  const riding = new Set(pieces.flatMap(({ id }) => attachedTo(picture, id).map((card) => card.id)));
  const pinned = new Set<number>();
  const loads: Load[] = [];
  for (const piece of bottomFirst(picture, pieces)) {
    const start = placedIn(picture, outermost(picture, piece).id);
    if (!start || riding.has(piece.id)) continue;
    const load = { base: piece.id, start, riders: new Map<number, number>(), played: true };
    if (gatherResting(picture, load, riding, held)) pinned.add(piece.id);
    if (load.riders.size || pinned.has(piece.id)) loads.push(load);
    for (const rider of load.riders.keys()) riding.add(rider);
  }
  const alone = pieces.filter((piece) => !riding.has(outermost(picture, piece).id));
  return { pieces: alone, pinned, loads, inMotion: new Set([...riding, ...pieces.map(({ id }) => id)]) };
}

/** Returns whether something that rests on it has to stay behind. */
function gatherResting(picture: Picture, load: Load, taken: ReadonlySet<number>, held: ReadonlySet<number>): boolean {
  const staying: Placed[] = [];
  // Whatever rests on a rider rests on the base too. Only what is in a space can hang over its edge.
  const bases = [load.start, ...addContents(picture, load, load.base)];
  for (const base of bases) {
    for (const rider of sceneOf(picture).restingOn(base)) {
      const { id } = rider.piece;
      // An attachment follows its host, and nothing else.
      if (load.riders.has(id) || taken.has(id) || rider.piece.link) continue;
      // The piece that it is being lifted off may lie on one of its riders, and cannot come along.
      if (contentsOf(picture, id).some((each) => each.id === load.start.piece.id)) continue;
      if (!held.has(id) && mayRide(picture, rider.piece, base.piece) && !staying.some((each) => restsOn(rider, each))) {
        load.riders.set(id, base === load.start ? load.base : base.piece.id);
        bases.push(...addContents(picture, load, id));
      } else staying.push(rider);
    }
  }
  return staying.some(({ piece }) => !load.riders.has(piece.id));
}

const mayRide = (picture: Picture, rider: PieceView, base: PieceView): boolean =>
  picture.spaces.get(rider.space)?.reachable !== false && isFreeToRide(picture, rider, base);

/** A piece that a space has arranged, or that is on another's face, belongs there more than to what is beneath. */
export function isFreeToRide(picture: Picture, rider: PieceView, base: PieceView): boolean {
  const space = picture.spaces.get(rider.space);
  if (rider.link) return false;
  return !space || (isFree(space) && !space.on) || (rider.space === base.space && !base.pile);
}

function addContents(picture: Picture, load: Load, piece: number): Placed[] {
  const contents = contentsOf(picture, piece);
  for (const { id, space } of contents) load.riders.set(id, picture.spaces.get(space)?.on ?? piece);
  return contents.flatMap(({ id }) => placedIn(picture, id) ?? []);
}
