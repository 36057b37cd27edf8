import { backOf, type Look, lookOf } from "../../cards/look";
import { showsOnlyTop } from "../../prediction/model/poses";
import { countIn, piecesIn, topCard } from "../../protocol/contents";
import { componentOf, type Picture, sideOf } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import {
  bodyKey,
  cardKey,
  type Layout,
  type Place,
  type Placement,
  piecePlace,
  type Sprite,
  spacePlace,
} from "./sprite";

/** More backs than this look no different, and the count is shown beside them. */
const MOST_BACKS = 26;

/** A listed piece, or the back of a card that this viewer is shut out from. */
export interface Member {
  readonly piece: PieceView | undefined;
  readonly component: number;
  readonly side: Look;
}

export function memberFor(picture: Picture, piece: PieceView): Member {
  const top = topCard(picture, piece);
  return { piece, component: top.component, side: lookOf(picture, top) };
}

export function membersOf(picture: Picture, space: SpaceOutline): Member[] {
  if (space.listed) return piecesIn(picture, space.id).map((piece) => memberFor(picture, piece));
  const known = (picture.counts.get(space.id)?.backs ?? []).flatMap(([component, count]) =>
    Array<number>(Math.min(count, MOST_BACKS)).fill(component),
  );
  const shown = Math.min(countIn(picture, space.id), space.arrangement === "stack" ? 1 : MOST_BACKS);
  return known.slice(0, shown).map((component) => ({ piece: undefined, component, side: backOf(picture, component) }));
}

export const inBag = (bag: Look): number => bag.details?.inside ?? 0;

/** Turns placed members into sprites. */
export class LayoutBuilder implements Layout {
  readonly sprites: Sprite[] = [];
  readonly places = new Map<string, Place>();

  constructor(private readonly picture: Picture) {}

  addSpace(space: SpaceOutline, at: Placement): void {
    this.places.set(spacePlace(space.id), { ...at, count: countIn(this.picture, space.id) });
  }

  /** `index` tells apart the backs that stand in for a hidden space's cards. */
  add({ piece, component, side }: Member, space: SpaceOutline | undefined, at: Placement, index: number): void {
    const pile = piece?.count ? piece : undefined;
    const place = pile ? piecePlace(pile.id) : spacePlace(space?.id ?? 0);
    const count = pile?.count ?? (space && showsOnlyTop(this.picture, space) ? countIn(this.picture, space.id) : 0);
    const heap = count ? { count, pile } : undefined;
    const common = { ...at, place, space, heap };
    if (pile) this.places.set(place, { ...at, count });
    else if (piece && side.kind === "bag") this.places.set(piecePlace(piece.id), { ...at, count: inBag(side) });
    if (heap) {
      const beneath = sideOf(this.picture, component, componentOf(this.picture, component).twoSided ? null : "");
      this.sprites.push({ ...common, key: bodyKey(place), side: beneath, card: undefined, isBody: true });
    }
    const card = piece && topCard(this.picture, piece);
    this.sprites.push({
      ...common,
      key: card ? cardKey(card) : `back ${index} of ${place}`,
      side,
      card,
      isBody: false,
    });
  }
}
