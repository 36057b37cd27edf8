/** What the host is asked before an edit at a running table that would break its sequences, or give cards away. */

import { piecesIn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { Question } from "../gameFile/asking";
import { type Keys, keysOf } from "../gameFile/schema";

const SHOWN = ["nothing", "count", "everything"];

/** With those inside it. */
const namesIn = (name: string, space: unknown): string[] => [
  name,
  ...Object.entries(keysOf(keysOf(space).spaces)).flatMap(([inner, each]) => namesIn(inner, each)),
];

/** `needed` has the sequences that use each space. */
export function beforeDeleting(
  spaces: readonly (readonly [name: string, settings: unknown])[],
  needed: ReadonlyMap<string, readonly string[]>,
): Question | null {
  const names = new Set(spaces.flatMap(([name, settings]) => namesIn(name, settings)));
  const consequences = [...names].flatMap((name) =>
    (needed.get(name) ?? []).map((sequence) => ({ text: `The sequence \`${sequence}\` uses \`${name}\`.` })),
  );
  if (!consequences.length) return null;
  const caution = "Those steps will not work at this table until you restore it from the trash.";
  const title = spaces.length > 1 ? `Delete ${spaces.length} spaces?` : `Delete “${spaces[0]?.[0]}”?`;
  return { title, consequences, caution, confirm: "Delete" };
}

export function beforeChanging(picture: Picture, name: string, was: Keys, now: Keys): Question | null {
  if (!showsMore(was, now)) return null;
  const names = namesIn(name, was);
  const copies = [...picture.spaces.values()].filter((space) => names.includes(space.name));
  const holds = copies.some(({ id }) => picture.counts.get(id) || piecesIn(picture, id).length);
  // Then not even the host is told whether it is empty.
  if (!holds && was.othersSee !== "nothing") return null;
  return {
    title: `Let more people see into “${name}”?`,
    text: "They will see what is in it at once. You can hide it again, but they will have seen it.",
    confirm: "Show it",
  };
}

function showsMore(was: Keys, now: Keys): boolean {
  const differs = (...keys: string[]) => keys.some((key) => JSON.stringify(was[key]) !== JSON.stringify(now[key]));
  const shown = ({ othersSee = "everything" }: Keys) => SHOWN.indexOf(String(othersSee));
  if ((was.view ?? "public") !== "public" && differs("view", "owner", "scope")) return true;
  return shown(now) > shown(was) || (shown(was) < SHOWN.indexOf("everything") && differs("access", "owner"));
}
