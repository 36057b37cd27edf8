/** What the inspector shows one at a time. */

import type { Place } from "./form";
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
