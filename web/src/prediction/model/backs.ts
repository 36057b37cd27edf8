/** What the back of a piece gives away. The server's table/model/backs.py has the same rules. */

import { componentOf, type Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { type Place, spaceOf } from "./places";

type Shown = Pick<PieceView, "component" | "card">;

/** False for a face-down piece whose back is that of several sets. */
export const isOfAKnownSet = (picture: Picture, { component, card }: Shown): boolean =>
  card !== null || componentOf(picture, component).passesFor === null;

/** Whether a piece may be of this component, for all that the viewer can see. */
export function couldBe(picture: Picture, piece: Shown, component: number): boolean {
  if (isOfAKnownSet(picture, piece)) return piece.component === component;
  return componentOf(picture, piece.component).passesFor === componentOf(picture, component).passesFor;
}

/** The component that a piece is said to be once its face is not seen. A back of its own is drawn by its real one. */
export const passesFor = (picture: Picture, { component, back }: PieceView): number =>
  back ? component : (componentOf(picture, component).passesFor ?? component);

export const backUnderCover = (picture: Picture, { component, back }: PieceView): number =>
  back && componentOf(picture, component).backArtInStacks ? back : 0;

/** A stack, a pile or a holder hides a back of its own, and so does a hand that faces outwards. */
export function coversBacks(picture: Picture, place: Place): boolean {
  const space = spaceOf(picture, place);
  return (
    place.pile !== 0 || space?.arrangement === "stack" || space?.arrangement === "bag" || space?.view === "othersOnly"
  );
}
