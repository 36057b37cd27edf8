import type { Look } from "../../cards/look";
import type { Point, Pose } from "../../geometry/pose";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";

/** On the table it is in millimetres; on the screen it is in CSS pixels, and `scale` is pixels to the millimetre. */
export interface Placement extends Pose {
  readonly frame: "table" | "screen";
  readonly scale: number;
}

/** A pile or a stack: cards of which only the top one is known. */
export interface Heap {
  readonly count: number;
  /** None for a stack, which is a space. */
  readonly pile: PieceView | undefined;
}

/** One piece to draw. A heap is two: its top card, and the rest as one thick body. */
export interface Sprite extends Placement {
  /** The same from one picture to the next for as long as this viewer can follow the thing. */
  readonly key: string;
  readonly side: Look;
  /** Names the space or pile that it is in. Animation finds where cards came from by how these counts change. */
  readonly place: string;
  readonly space: SpaceOutline | undefined;
  /** None for a heap's body, and for a back that stands in for a hidden card. */
  readonly card: PieceView | undefined;
  readonly heap: Heap | undefined;
  readonly isBody: boolean;
  /** For a body: its top card is in someone's grip. */
  readonly uncovered?: boolean;
  /** From 0, lying down, to 1, held. */
  readonly lift?: number;
  /** It is carried along on another piece, and so is no higher above that than when it lay still. */
  readonly riding?: boolean;
  /** The same for pieces that hide each other at one point. */
  readonly cluster?: number;
  /** On the top one of those: how many they are. */
  readonly clusterd?: number;
  readonly ring?: string;
  /** Only the pointer is on it. Its ring is thinner, so that it is not by colour alone that a selection shows. */
  readonly isHovered?: boolean;
  /** The pointer that it hangs from, which it follows with no delay. */
  readonly pin?: Point;
}

export interface Place extends Placement {
  readonly count: number;
}

export interface Layout {
  /** From the bottom. */
  readonly sprites: readonly Sprite[];
  readonly places: ReadonlyMap<string, Place>;
}

export const cardKey = (card: PieceView): string => `card ${card.id}`;

export const bodyKey = (place: string): string => `body of ${place}`;

export const spacePlace = (space: number): string => `space ${space}`;

export const piecePlace = (piece: number): string => `piece ${piece}`;

/** For something that is drawn but is no piece of this viewer's picture: a preview, or a piece that is not known yet. */
export function standIn(key: string, side: Look, at: Placement): Sprite {
  return { ...at, key, side, place: "grip", space: undefined, card: undefined, heap: undefined, isBody: false };
}

export const onTable = ({ x, y, rotation }: Pose, scale = 1): Placement => ({ frame: "table", x, y, rotation, scale });

/** What keys, menus and selections act on: a whole pile rather than its top card. */
export const pieceOf = (sprite: Sprite): PieceView | undefined => sprite.heap?.pile ?? sprite.card;

const indexes = new WeakMap<Layout, Map<number, Sprite[]>>();

/** A pile's are its body and its top card. Any other piece has one. */
export function spritesOf(layout: Layout, piece: number): readonly Sprite[] {
  let index = indexes.get(layout);
  if (!index) {
    index = new Map();
    for (const sprite of layout.sprites) {
      for (const each of [sprite.heap?.pile, sprite.card]) {
        if (each && !index.get(each.id)?.push(sprite)) index.set(each.id, [sprite]);
      }
    }
    indexes.set(layout, index);
  }
  return index.get(piece) ?? [];
}
