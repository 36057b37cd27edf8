/** What sort of thing a piece is, as far as menus and keys care. A pile goes by its top piece. */

import { piecesIn, topCard } from "../../protocol/contents";
import { KINDS, type Kind, type Traits } from "../../protocol/kinds.generated";
import { componentOf, type Picture, type Side, sideOf } from "../../protocol/picture";
import type { ComponentView, PieceView, SpaceOutline } from "../../protocol/wire.generated";

export const isStock = (component: ComponentView): boolean => component.name.startsWith("@");

export function componentShown(picture: Picture, piece: PieceView): ComponentView {
  return componentOf(picture, topCard(picture, piece).component);
}

export function sideShown(picture: Picture, piece: PieceView): Side {
  const { component, card, state } = topCard(picture, piece);
  return sideOf(picture, component, card, state);
}

export const isSeen = (picture: Picture, piece: PieceView): boolean => topCard(picture, piece).card !== null;

export const ofKind = (picture: Picture, pieces: readonly PieceView[], kind: Kind): PieceView[] =>
  pieces.filter((piece) => componentShown(picture, piece).kind === kind);

export function withTrait(picture: Picture, pieces: readonly PieceView[], trait: keyof Traits): PieceView[] {
  return pieces.filter((piece) => KINDS[componentShown(picture, piece).kind][trait]);
}

export const idsOf = (pieces: readonly PieceView[]): number[] => pieces.map(({ id }) => id);

/** The word for one of these components: their kind if they share one. */
export function nounFor(picture: Picture, components: readonly number[]): string {
  const [only, ...others] = new Set(components.map((index) => componentOf(picture, index).kind));
  return only && !others.length && KINDS[only].catalogued ? only : "piece";
}

/** The word for what a space holds, or for what it takes when this viewer sees none of that. */
export function nounIn(picture: Picture, space: SpaceOutline): string {
  const listed = piecesIn(picture, space.id).map((piece) => piece.component);
  const backs = picture.counts.get(space.id)?.backs.map(([component]) => component) ?? [];
  const own = picture.welcome.components.flatMap((each, index) =>
    space.accepts.includes(index) && !isStock(each) ? index : [],
  );
  return nounFor(picture, [listed, backs].find((each) => each.length) ?? own);
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function pieceName(picture: Picture, piece: PieceView): string {
  const { kind, label, twoSided } = componentShown(picture, piece);
  if (twoSided && !isSeen(picture, piece)) return `Face-down ${kind}`;
  return KINDS[kind].rolls || KINDS[kind].hasPages ? label : sideShown(picture, piece).name || label;
}
