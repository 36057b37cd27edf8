/** What the inspector shows one at a time, and taking one out of the game. */

import { type GameDocument, type Place, valueAt, withValue } from "../form";
import type { Offers } from "./offers";
import { keysOf, listOf } from "./schema";
import type { Slot } from "./slot";

export type Sort = "game" | "space" | "component" | "setup" | "sequence" | "variant" | "annotation";

const SORTS: Readonly<Record<string, Sort>> = {
  components: "component",
  sequences: "sequence",
  variants: "variant",
  annotations: "annotation",
};

/** The innermost that holds a place. */
export function subjectAt(game: Slot, place: Place): { sort: Sort; slot: Slot } {
  let space = game.down(place).within("SpaceSettings");
  // A variant's values belong to the space around them, unless they are spaces themselves.
  while (space && space.value === undefined && space.place.includes("variants"))
    space = space.owner?.within("SpaceSettings");
  if (space) return { sort: "space", slot: space };
  if (place[0] === "setup") return { sort: "setup", slot: game.at("setup") };
  const sort = place.length > 1 ? SORTS[String(place[0])] : undefined;
  return sort ? { sort, slot: game.down(place.slice(0, 2)) } : { sort: "game", slot: game };
}

/** A list or a mapping goes with its last entry, unless it is one of the game's sections. */
function without(game: GameDocument, place: Place): GameDocument {
  const [rest, holder] = [withValue(game, place, undefined), place.slice(0, -1)];
  const isBare = holder.length > 1 && !Object.keys(valueAt(rest, holder) ?? {}).length;
  return isBare ? withValue(rest, holder, undefined) : rest;
}

/** A component takes the steps that place it along, and a variant what it changes in spaces. */
export function remove({ form, spaces }: Offers, place: Place): void {
  const [section, name = ""] = place.length === 2 ? place : [];
  let rest = without(form.game, place);
  if (section === "variants") {
    const varied = spaces.filter(({ settings }) => name in keysOf(settings.variants));
    rest = varied.reduce((game, space) => without(game, [...space.place, "variants", name]), rest);
  } else if (section === "components" && rest.setup) {
    rest = { ...rest, setup: listOf(rest.setup).filter((step) => valueAt(step, ["place", "component"]) !== name) };
  }
  form.discard(place, rest);
}
