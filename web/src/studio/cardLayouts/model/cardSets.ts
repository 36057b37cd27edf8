/** The sets that templates can draw, from the game's saved files. */

import { valueAt } from "../../../editor/gameFile/form";
import type { Files, NameChange, SetFile } from "../../model/api";
import type { CardSet } from "../../model/tabs";

const WITH_A_BACK = ["card", "tile", "token"];

function rowsOf({ name, kind, roles, keys, rows, numbers, hidden }: SetFile): CardSet {
  const cards = rows.map((row) => Object.fromEntries(keys.map((key, column) => [key, row[column] ?? ""])));
  const behind = (row: number) =>
    new Map(Object.entries(numbers?.[row] ?? {}).map(([column, number]) => [keys[Number(column)] ?? "", number]));
  return { name, kind, roles, fields: keys, hidden, cards, numbers: rows.map((_, row) => behind(row)) };
}

/** The cards come first. */
export function cardSetsIn({ sets, pieces, game }: Pick<Files, "sets" | "pieces" | "game">): CardSet[] {
  const catalogues = sets.map(rowsOf);
  const others = pieces.map(({ name, kind, faces }): CardSet => {
    const own = catalogues.find((each) => each.name === name);
    return {
      name,
      kind,
      roles: own?.roles ?? {},
      hidden: own?.hidden,
      fields: [...new Set([...(own?.fields ?? []), ...Object.keys(faces[0]?.[2] ?? {})])],
      cards: faces.map(([row, , fields]) => ({ ...own?.cards[row], ...fields })),
      numbers: faces.map(([row]) => own?.numbers?.[row] ?? new Map()),
      faces: faces.map(([row, state]) => [row, state]),
    };
  });
  return [...catalogues.filter(({ kind }) => kind === "card"), ...others].map((set) =>
    WITH_A_BACK.includes(set.kind) ? { ...set, ownBacks: !!valueAt(game, ["components", set.name, "ownBacks"]) } : set,
  );
}

/** The saved ones that have a new name, which their cards will get at the save. */
export function iconsRenamed(changes: readonly NameChange[], saved = {}, now = {}): Record<string, string> {
  const follow = (name: string, { sort, old, new: to }: NameChange) =>
    sort === "icon" && old === name && !(name in now) ? (to ?? name) : name;
  const gone = Object.keys(saved).filter((name) => !(name in now));
  return Object.fromEntries(gone.map((name) => [name, changes.reduce(follow, name)]));
}
