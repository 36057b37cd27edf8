/** The things that the inspector shows one at a time, and taking one out of the game. */

import { type Place, valueAt, withValue } from "../form";
import type { Inspecting } from "./inspecting";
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
export function thingAt(game: Slot, place: Place): { sort: Sort; slot: Slot } {
  let space = game.down(place).within("SpaceSettings");
  // A variant's values belong to the space around them, unless they are spaces themselves.
  while (space && space.value === undefined && space.place.includes("variants"))
    space = space.owner?.within("SpaceSettings");
  if (space) return { sort: "space", slot: space };
  if (place[0] === "setup") return { sort: "setup", slot: game.at("setup") };
  const sort = place.length > 1 ? SORTS[String(place[0])] : undefined;
  return sort ? { sort, slot: game.down(place.slice(0, 2)) } : { sort: "game", slot: game };
}

/** A component takes the steps that place it along, and a variant what it changes in spaces. */
export function remove({ game, offers }: Inspecting, place: Place): void {
  const [section, name = ""] = place;
  if (place.length > 2 || (section !== "components" && section !== "variants")) {
    game.down(place).set(undefined);
    return;
  }
  const without = (root: unknown, holder: Place, key: string | number) => {
    const rest = withValue(keysOf(valueAt(root, holder)), [key], undefined);
    return withValue(root, holder, Object.keys(rest).length ? rest : undefined);
  };
  game.change((old) => {
    const rest = without(old, [section], name);
    if (section === "variants") {
      const varied = offers.spaces.filter(({ settings }) => name in keysOf(settings.variants));
      return varied.reduce((root, space) => without(root, [...space.place, "variants"], name), rest);
    }
    const steps = listOf(valueAt(old, ["setup"]));
    const kept = steps.filter((step) => valueAt(step, ["place", "component"]) !== name);
    return kept.length === steps.length ? rest : withValue(rest, ["setup"], kept.length ? kept : undefined);
  });
}
