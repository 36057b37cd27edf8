/** A set's rows while they are edited, and the changes that saving them asks for. */

import type { Cells, RowEdits, SetFile } from "./api";

const UNDO_STEPS = 100;

export interface Row {
  /** It stays with the row as others come and go. */
  readonly id: number;
  /** Any that are missing at the end are empty. */
  readonly cells: readonly string[];
}

export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export interface Sheet extends Grid {
  /** The version that the edits start from. */
  readonly file: SetFile;
  readonly saved: Grid;
  readonly past: readonly Grid[];
  readonly future: readonly Grid[];
}

let lastId = 0;

export const newRow = (cells: readonly string[] = []): Row => ({ id: ++lastId, cells });
export const cellOf = (row: Row | undefined, column: number): string => row?.cells[column] ?? "";
/** A blank row is never written to the file. */
export const isFilled = (row: Row): boolean => row.cells.some((cell) => cell.trim() !== "");

export function openSheet(file: SetFile): Sheet {
  const saved = { columns: file.columns, rows: file.rows.map((cells) => newRow(cells)) };
  return { ...saved, file, saved, past: [], future: [] };
}

const gridOf = ({ columns, rows }: Grid): Grid => ({ columns, rows });

export function edited(sheet: Sheet, change: Partial<Grid>): Sheet {
  return { ...sheet, ...change, past: [...sheet.past.slice(1 - UNDO_STEPS), gridOf(sheet)], future: [] };
}

/** It reaches back past a save, but a column that is in the file by now stays. */
function restored(sheet: Sheet, { columns, rows }: Grid): Sheet {
  return { ...sheet, rows, columns: columns.length < sheet.saved.columns.length ? sheet.saved.columns : columns };
}

export function undone(sheet: Sheet): Sheet {
  const grid = sheet.past.at(-1);
  if (!grid) return sheet;
  return { ...restored(sheet, grid), past: sheet.past.slice(0, -1), future: [...sheet.future, gridOf(sheet)] };
}

export function redone(sheet: Sheet): Sheet {
  const grid = sheet.future.at(-1);
  if (!grid) return sheet;
  return { ...restored(sheet, grid), future: sheet.future.slice(0, -1), past: [...sheet.past, gridOf(sheet)] };
}

const indexes = new WeakMap<Grid, ReadonlyMap<number, number>>();

/** Where the row is in the file, if it is. */
export function savedIndex({ saved }: Sheet, row: Row): number | undefined {
  if (!indexes.has(saved)) indexes.set(saved, new Map(saved.rows.map(({ id }, index) => [id, index])));
  return indexes.get(saved)?.get(row.id);
}

const editsBySheet = new WeakMap<Sheet, RowEdits | null>();

/** Null when there is nothing to save. */
export function editsOf(sheet: Sheet): RowEdits | null {
  if (!editsBySheet.has(sheet)) editsBySheet.set(sheet, findEdits(sheet));
  return editsBySheet.get(sheet) ?? null;
}

function findEdits(sheet: Sheet): RowEdits | null {
  const { saved, file } = sheet;
  const differences = (row: Row, old?: Row): Cells =>
    Object.fromEntries(
      sheet.columns.flatMap((name, at) => (cellOf(row, at) === cellOf(old, at) ? [] : [[name, cellOf(row, at)]])),
    );
  const columns = sheet.columns.slice(saved.columns.length);
  const edits: RowEdits = { name: file.name, version: file.version, columns, changed: {}, deleted: [], added: [] };
  let last = -1;
  const deleteUpTo = (index: number) => {
    for (last++; last < index; last++) edits.deleted.push(last);
  };
  for (const row of sheet.rows) {
    const index = savedIndex(sheet, row);
    if (index === undefined || index <= last) {
      if (isFilled(row)) edits.added.push([last, differences(row)]);
      continue;
    }
    deleteUpTo(index);
    if (row.cells === saved.rows[index]?.cells) continue;
    const cells = differences(row, saved.rows[index]);
    if (Object.keys(cells).length) edits.changed[index] = cells;
  }
  deleteUpTo(saved.rows.length);
  return [columns, edits.deleted, edits.added, Object.keys(edits.changed)].some(({ length }) => length) ? edits : null;
}
