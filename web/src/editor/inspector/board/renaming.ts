import { JOINT } from "../../../geometry/grids";
import { keysOf, listOf, wordsOf } from "../../gameFile/schema";
import type { ControlProps } from "../controls/design";
import { useInspecting } from "../controls/inspecting";

/** Renames one of a graph's nodes or a map's regions, which `slot` holds. The function gives why it cannot, or "". */
export function useRenaming(slot: ControlProps["slot"], pick: (name: string) => void) {
  const { form } = useInspecting();
  return async (old: string, name: string) => {
    const [owner, spots] = [slot.owner ?? slot, keysOf(slot.value)];
    if (!name || name.includes(JOINT)) return `A name cannot be blank, or have ${JOINT} in it.`;
    if (name === old) return "";
    if (Object.hasOwn(spots, name)) return "That one is taken.";
    if (!form.atTable) {
      // The steps that name it as their spot follow.
      const why = await form.rename([...slot.place, old], name);
      if (!why) pick(name);
      return why;
    }
    const renamed = (each: string) => (each === old ? name : each);
    owner.merge({
      [String(slot.place.at(-1))]: Object.fromEntries(Object.entries(spots).map(([each, it]) => [renamed(each), it])),
      edges: listOf(keysOf(owner.value).edges).map((path) => wordsOf(path).map(renamed)),
    });
    pick(name);
    return "";
  };
}
