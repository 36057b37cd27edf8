/**
 * Renaming, removing and moving a column. For one that is in the file, only the grid changes here, so its undo is
 * enough. The server has the rest of the game follow at the save.
 */

import { keysOf } from "../../editor/gameFile/schema";
import type { Drafts } from "../model/drafts";
import { edited, type Sheet, savedPlaces, withColumns } from "../model/sheet";
import { type Field, isSameName } from "./fields";
import { removeField, renameField, renameThroughout } from "./newColumns";

const isNew = (sheet: Sheet, { at }: Field) => savedPlaces(sheet)[at] === -1;

/** Templates and steps know one field by that header, so these are renamed along with it. */
function othersWith({ state, game }: Drafts, sheet: Sheet, header: string): Sheet[] {
  const isInASheet = keysOf(keysOf(game.components)[sheet.file.name]).sheet;
  const isApart = ({ file }: Sheet) => file.name !== sheet.file.name && !(isInASheet && file.file === sheet.file.file);
  return [...state.sheets.values()].filter((each) => isApart(each) && each.columns.includes(header));
}

/** Why a column cannot have this header, or nothing. `fields` has the declared ones that the set lacks too. */
export function faultOfHeader(
  drafts: Drafts,
  sheet: Sheet,
  fields: readonly Field[],
  at: number,
  name: string,
): string {
  const header = sheet.columns[at] ?? "";
  const others = othersWith(drafts, sheet, header);
  const locked = others.find(({ file }) => file.readOnly)?.file.name;
  if (locked) return `“${locked}” has this column too, and is read-only. Change the field's key or label instead.`;
  const headers = [sheet, ...others].flatMap(({ columns }) => columns).filter((each) => each !== header);
  const keys = fields.flatMap((field) => (field.at === at ? [] : field.key));
  return [...headers, ...keys].some((each) => isSameName(each, name)) ? "Another field has that name." : "";
}

export function renameColumn(drafts: Drafts, sheet: Sheet, field: Field, name: string): void {
  if (isNew(sheet, field)) return void renameField(drafts, sheet, field, name);
  const after = edited(sheet, { columns: sheet.columns.with(field.at, name), columnIds: sheet.columnIds });
  drafts.changeSheet(sheet.file.name, () => after);
  renameInOtherSets(drafts, sheet, after);
}

/** Call this after an undo or a redo in the grid too. */
export function renameInOtherSets(drafts: Drafts, before: Sheet, after: Sheet): void {
  for (const [at, header] of before.columns.entries()) {
    const name = after.columns[after.columnIds.indexOf(before.columnIds[at] ?? 0)] ?? header;
    for (const { file, columns } of name === header ? [] : othersWith(drafts, before, header))
      if (!columns.includes(name)) renameThroughout(drafts, file.name, header, name);
  }
}

export async function removeColumn(drafts: Drafts, sheet: Sheet, field: Field): Promise<void> {
  const id = sheet.columnIds[field.at];
  const without = (now: Sheet) =>
    edited(
      now,
      withColumns(
        now,
        [...now.columnIds.keys()].filter((at) => now.columnIds[at] !== id),
      ),
    );
  const remove = () => drafts.changeSheet(sheet.file.name, without);
  if (isNew(sheet, field)) await removeField(drafts, field, remove);
  else if (await drafts.beforeSaving(drafts.mayRemoveColumn(without(sheet), sheet.columns[field.at] ?? ""))) remove();
}

export function moveColumn(drafts: Drafts, sheet: Sheet, from: number, to: number): void {
  const places = [...sheet.columns.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
  drafts.changeSheet(sheet.file.name, (now) => edited(now, withColumns(now, places)));
}
