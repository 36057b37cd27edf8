/** A column that is not saved yet and its field are one thing: they are renamed, undone and redone together. */

import { type Drafts, schemaFor } from "../model/drafts";
import type { CardField } from "../model/schema";
import type { Grid, Sheet } from "../model/sheet";
import { DATA_TAB } from "../model/tabs";
import { isSameName } from "./fields";

/** The fields of columns whose adding was undone, for a redo. */
const setAside = new WeakMap<Drafts, CardField[]>();

const declaredIn = ({ state }: Drafts) => schemaFor(DATA_TAB, state.files.schema, state.edits).fields ?? [];

const isReadFrom = (field: CardField, columns: readonly string[]) =>
  columns.some((column) => isSameName(field.column ?? field.key, column));

/** The column takes its field's new key, in the grid's undo too. */
export function renameNewColumn(drafts: Drafts, set: string, header: string, key: string): void {
  const renamed = <Each extends Grid>(grid: Each): Each => ({
    ...grid,
    columns: grid.columns.map((column) => (column === header ? key : column)),
  });
  drafts.changeSheet(set, (sheet) => ({
    ...renamed(sheet),
    past: sheet.past.map(renamed),
    future: sheet.future.map(renamed),
  }));
  drafts.change(
    "fields",
    declaredIn(drafts).map(({ column, ...field }) => (field.key === key || !column ? field : { ...field, column })),
  );
}

/** Call this after an undo or a redo in the grid. */
export function followColumns(drafts: Drafts, before: Sheet, after: Sheet): void {
  const { files, sheets } = drafts.state;
  const inUse = [...sheets.values()].flatMap(({ columns }) => columns);
  const gone = before.columns.filter((column) => !inUse.includes(column));
  const come = after.columns.filter((column) => !before.columns.includes(column));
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
