/** What is selected, in a form that outlasts the ids of a picture. */

import { distance } from "../../geometry/pose";
import { type Place, startsWith } from "../gameFile/form";
import { isSpace, type Thing, type Things } from "./things";

export type Choice =
  | { readonly kind: "picked"; readonly things: readonly Pick<Thing, "key" | "name">[] }
  /** From the outline or the inspector. There may be nothing on the table for it. */
  | { readonly kind: "place"; readonly place: Place };

export const NO_CHOICE: Choice = { kind: "picked", things: [] };

export function selectionOf({ all }: Things, choice: Choice): Thing[] {
  if (choice.kind === "place") {
    const leading = all.filter(({ place }) => place && startsWith(choice.place, place));
    return leading.toSorted((a, b) => (b.place?.length ?? 0) - (a.place?.length ?? 0)).slice(0, 1);
  }
  if (!choice.things.length) return [];
  const [byKey, byName] = [new Map(all.map((it) => [it.key, it])), Map.groupBy(all, ({ name }) => name)];
  const found = choice.things.flatMap(({ key, name }) => {
    const same = byKey.get(key);
    return same ?? byName.get(name)?.at(-1) ?? [];
  });
  return [...new Set(found)];
}

/** On the files, each seat's copy of a space is the same entry, so only one of them may speak for it. */
export function withoutTwins(some: readonly Thing[], atTable: boolean): readonly Thing[] {
  const twinned = Map.groupBy(some, (thing) => (atTable || !isSpace(thing) ? thing.key : thing.name));
  return [...twinned.values()].flatMap((twins) => twins.slice(0, 1));
}

/** Steps of setup are split and put in another order as pieces move, so a piece is found again by where it lies. */
export function successorOf({ all }: Things, old: Thing): Thing {
  const isHere = (thing: Thing) => !isSpace(thing) && thing.label === old.label && distance(thing.box, old.box) < 0.5;
  return (!isSpace(old) && all.findLast(isHere)) || old;
}
