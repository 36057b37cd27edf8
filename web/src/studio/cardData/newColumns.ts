/** A column that is not saved yet and its field are one thing: they are renamed, undone and redone together. */

import { type Drafts, schemaFor } from "../model/drafts";
import { type Operation, revise } from "../model/revising";
import type { CardField } from "../model/schema";
import { type Grid, type Sheet, savedHeaders, savedPlaces } from "../model/sheet";
import { DATA_TAB } from "../model/tabs";
import { type Field, isSameName } from "./fields";
import { replaced } from "./settings";

/** The fields of columns whose adding was undone, for a redo. */
const setAside = new WeakMap<Drafts, CardField[]>();

const declaredIn = ({ state }: Drafts) => schemaFor(DATA_TAB, state.files.schema, state.edits).fields ?? [];

const isReadFrom = (field: CardField, columns: readonly string[]) =>
  columns.some((column) => isSameName(field.column ?? field.key, column));

const isInAFile = ({ state }: Drafts, { key }: Field) => state.files.sets.some(({ keys }) => keys.includes(key));

const newHeaders = (sheet: Sheet) => savedPlaces(sheet).flatMap((place, at) => (place < 0 && sheet.columns[at]) || []);

function revised(drafts: Drafts, operation: Operation, then: () => void): Promise<void> {
  return revise(drafts, DATA_TAB, operation, (parts) => {
    for (const section of DATA_TAB.sections) drafts.change(section, parts[section]);
    then();
  });
}

/** Gives it a new key. A column that is in the file keeps its header. */
export function renameField(drafts: Drafts, sheet: Sheet | undefined, field: Field, name: string, then = () => {}) {
  const { at, declaredAt, ...settings } = field;
  const header = sheet?.columns[at] ?? "";
  const isNew = sheet && newHeaders(sheet).includes(header);
  // The server knows nothing of a column that is not saved yet.
  if (isNew) {
    const [declared, own] = [declaredIn(drafts), { ...settings, column: header }];
    drafts.change("fields", declaredAt < 0 ? [...declared, own] : replaced(declared, declaredAt, own));
  }
  return revised(drafts, { do: "rename", place: ["fields", field.key], name }, () => {
    if (isNew && !isInAFile(drafts, field)) {
      renameThroughout(drafts, sheet.file.name, header, name);
      const unbound = ({ column, ...each }: CardField) => (each.key === name || !column ? each : { ...each, column });
      drafts.change("fields", declaredIn(drafts).map(unbound));
    }
    then();
  });
}

/** One that has no saved column in this set. `then` is called unless the designer says no. */
export async function removeField(drafts: Drafts, field: Field, then = () => {}): Promise<void> {
  if (field.declaredAt >= 0 && !isInAFile(drafts, field))
    return revised(drafts, { do: "delete", place: ["fields", field.key] }, then);
  if (field.declaredAt >= 0) drafts.change("fields", replaced(declaredIn(drafts), field.declaredAt));
  then();
}

/** In the grid's undo too, as the change is undone somewhere else. */
export function renameThroughout(drafts: Drafts, set: string, header: string, key: string): void {
  const renamed = <Each extends Grid>(grid: Each): Each => ({
    ...grid,
    columns: grid.columns.map((column) => (column === header ? key : column)),
  });
  drafts.changeSheet(set, (sheet) => ({
    ...renamed(sheet),
    past: sheet.past.map(renamed),
    future: sheet.future.map(renamed),
  }));
}

/** Call this after an undo or a redo in the grid. */
export function followColumns(drafts: Drafts, before: Sheet, after: Sheet): void {
  const { files, sheets } = drafts.state;
  const inUse = [...sheets.values()].flatMap(savedHeaders);
  const gone = newHeaders(before).filter((column) => !inUse.includes(column));
  const come = newHeaders(after).filter((column) => !before.columns.includes(column));
  const [declared, waiting] = [declaredIn(drafts), setAside.get(drafts) ?? []];
  const isUnsaved = ({ key }: CardField) => !files.schema.fields?.some((saved) => saved.key === key);
  const leaving = declared.filter((field) => isReadFrom(field, gone) && isUnsaved(field));
  const returning = waiting.filter(
    (field) => isReadFrom(field, come) && declared.every(({ key }) => key !== field.key),
  );
  if (!leaving.length && !returning.length) return;
  setAside.set(drafts, [...waiting.filter((field) => !isReadFrom(field, [...come, ...gone])), ...leaving]);
  drafts.change("fields", [...declared.filter((field) => !leaving.includes(field)), ...returning]);
}
