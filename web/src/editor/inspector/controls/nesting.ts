/** Where a space is declared: on the table, in another space, or on a face. */

import type { Declared, Offers } from "../../gameFile/offers";
import type { Slot } from "../../gameFile/slot";
import type { From } from "./design";

export const nameOf = (space: Slot) => String((space.usual ?? space).key);
const declared: From<Declared | undefined> = (space, { spaces }) => spaces.find(({ name }) => name === nameOf(space));
export const outerOf: From<Declared | undefined> = (space, offers) => declared(space, offers)?.outer;
export const isOnAFace = ({ place }: Slot) => place[0] !== "spaces";
export const isOutermost = (space: Slot) => !isOnAFace(space) && !space.owner?.within("SpaceSettings");

export function isPerSeat(space: Slot, offers: Offers): boolean {
  let outer = outerOf(space, offers);
  while (outer?.outer) outer = outer.outer;
  return (outer ? outer.settings.scope : space.get("scope")) === "perSeat";
}
