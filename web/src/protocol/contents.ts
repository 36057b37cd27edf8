/** What lies where in a picture. */

import type { Picture } from "./picture";
import type { ComponentView, PieceView, SpaceOutline } from "./wire.generated";

/** The listed pieces of each space and pile, from the bottom. */
class Index {
  /** The lists that no other index shares. */
  private readonly own = new Set<PieceView[]>();

  constructor(
    readonly bySpace = new Map<number, PieceView[]>(),
    readonly byPile = new Map<number, PieceView[]>(),
  ) {}

  static of(pieces: Iterable<PieceView>): Index {
    const index = new Index();
    for (const piece of pieces) index.listFor(piece).push(piece);
    for (const list of index.own) list.sort((a, b) => a.z - b.z);
    return index;
  }

  /** For writing in. */
  listFor({ pile, space }: PieceView): PieceView[] {
    const lists = pile ? this.byPile : this.bySpace;
    const shared = lists.get(pile || space) ?? [];
    if (this.own.has(shared)) return shared;
    const list = [...shared];
    lists.set(pile || space, list);
    this.own.add(list);
    return list;
  }
}

const indexes = new WeakMap<Picture["pieces"], Index>();

function indexOf(pieces: Picture["pieces"]): Index {
  const index = indexes.get(pieces) ?? Index.of(pieces.values());
  indexes.set(pieces, index);
  return index;
}

/** How many of a list lie at or below a rank. */
function countUpTo(list: readonly PieceView[], z: number): number {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.z ?? z) <= z) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A copy to `rewrite`, which spares sorting everything again. */
export function rewritable(pieces: Picture["pieces"]): Map<number, PieceView> {
  const { bySpace, byPile } = indexOf(pieces);
  const copy = new Map(pieces);
  indexes.set(copy, new Index(new Map(bySpace), new Map(byPile)));
  return copy;
}

/** Replaces or removes a piece, and keeps the index true. Only for a map that no one else has been given yet. */
export function rewrite(pieces: Map<number, PieceView>, id: number, piece: PieceView | undefined): void {
  const index = indexOf(pieces);
  const old = pieces.get(id);
  if (old) {
    const list = index.listFor(old);
    list.splice(list.lastIndexOf(old, countUpTo(list, old.z)), 1);
  }
  if (piece) {
    const list = index.listFor(piece);
    list.splice(countUpTo(list, piece.z), 0, piece);
    pieces.set(id, piece);
  } else pieces.delete(id);
}

/** The pieces and piles listed in a space, on the open table, in the trash or in the box, from the bottom. */
export function piecesIn(picture: Picture, space: number): readonly PieceView[] {
  return indexOf(picture.pieces).bySpace.get(space) ?? [];
}

/** Only the top one, except while an action is being predicted. */
export function cardsListedIn(picture: Picture, pile: number): readonly PieceView[] {
  return indexOf(picture.pieces).byPile.get(pile) ?? [];
}

/** The card that a piece shows: a pile's top card, or the piece itself. */
export function topCard(picture: Picture, piece: PieceView): PieceView {
  return (piece.count > 0 && cardsListedIn(picture, piece.id).at(-1)) || piece;
}

export const isATrack = ({ board }: SpaceOutline): boolean => board?.type === "track";

const spacesByBearer = new WeakMap<Picture["spaces"], Map<number, SpaceOutline[]>>();

/** The spaces in play on a piece's face. With 0, those that are on no piece. */
export function spacesOn({ spaces }: Picture, piece: number): readonly SpaceOutline[] {
  let byBearer = spacesByBearer.get(spaces);
  if (!byBearer) {
    byBearer = new Map();
    for (const space of [...spaces.values()].sort((a, b) => a.id - b.id)) {
      if (!byBearer.get(space.on)?.push(space)) byBearer.set(space.on, [space]);
    }
    spacesByBearer.set(spaces, byBearer);
  }
  return byBearer.get(piece) ?? [];
}

/** What is listed in the spaces on a piece, and in the spaces on those, each after the piece that bears it. */
export function contentsOf(picture: Picture, piece: number): PieceView[] {
  const members = spacesOn(picture, piece).flatMap((space) => piecesIn(picture, space.id));
  return members.flatMap((member) => [member, ...contentsOf(picture, member.id)]);
}

export function countIn(picture: Picture, space: number): number {
  return picture.counts.get(space)?.count ?? 0;
}

/** In words, for a space that shows its total and has something in it. Otherwise empty. */
export function totalIn(picture: Picture, space: number): string {
  const { count, total } = picture.counts.get(space) ?? {};
  return count && total != null ? `Total ${String(total).replace("-", "−")}` : "";
}

export function piecesNamed(picture: Picture, ids: Iterable<number>): PieceView[] {
  return [...ids].flatMap((id) => picture.pieces.get(id) ?? []);
}

/** Where a seat's draws and gifts go. */
export function handOf(picture: Picture, seat: number): SpaceOutline | undefined {
  if (!seat) return undefined;
  return spacesOn(picture, 0).find((space) => space.seat === seat && space.role === "hand");
}

/** Spectators only look. A host may handle pieces even without a seat. */
export const mayAct = ({ welcome }: Picture): boolean => welcome.seat > 0 || welcome.host;

export function mayReach(picture: Picture, space: number): boolean {
  return mayAct(picture) && (picture.spaces.get(space)?.reachable ?? true);
}

export function setsOnOffer({ welcome: { components, mayEdit } }: Picture): ComponentView[] {
  return components.filter(({ kind, browsable }) => kind === "card" && (browsable || mayEdit));
}
