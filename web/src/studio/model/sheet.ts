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
  /** Each stays with its column as it is renamed or moved. */
  readonly columnIds: readonly number[];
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

export const newColumnId = (): number => ++lastId;
export const newRow = (cells: readonly string[] = []): Row => ({ id: ++lastId, cells });
export const cellOf = (row: Row | undefined, column: number): string => row?.cells[column] ?? "";
/** A blank row is never written to the file. */
export const isFilled = (row: Row): boolean => row.cells.some((cell) => cell.trim() !== "");

export function openSheet(file: SetFile): Sheet {
  const saved = {
    columns: file.columns,
    columnIds: file.columns.map(newColumnId),
    rows: file.rows.map((cells) => newRow(cells)),
  };
  return { ...saved, file, saved, past: [], future: [] };
}

export const gridOf = ({ columns, columnIds, rows }: Grid): Grid => ({ columns, columnIds, rows });

/** Columns that are given without their ids are known by their headers. */
export function edited(sheet: Sheet, change: Partial<Grid>): Sheet {
  const columnIds = change.columns?.map((name) => sheet.columnIds[sheet.columns.indexOf(name)] ?? newColumnId());
  const past = [...sheet.past.slice(1 - UNDO_STEPS), gridOf(sheet)];
  return { ...sheet, columnIds: columnIds ?? sheet.columnIds, ...change, past, future: [] };
}

/** With just the columns at these places, in this order. */
export function withColumns({ columns, columnIds, rows }: Grid, places: readonly number[]): Grid {
  return {
    columns: places.map((at) => columns[at] ?? ""),
    columnIds: places.map((at) => columnIds[at] ?? 0),
    rows: rows.map((row) => ({ id: row.id, cells: places.map((at) => cellOf(row, at)) })),
  };
}

/** It reaches back past a save. */
export function undone(sheet: Sheet): Sheet {
  const grid = sheet.past.at(-1);
  if (!grid) return sheet;
  return { ...sheet, ...grid, past: sheet.past.slice(0, -1), future: [...sheet.future, gridOf(sheet)] };
}

export function redone(sheet: Sheet): Sheet {
  const grid = sheet.future.at(-1);
  if (!grid) return sheet;
  return { ...sheet, ...grid, future: sheet.future.slice(0, -1), past: [...sheet.past, gridOf(sheet)] };
}

/** Where each column is in the file, or -1. A new one with the header of one that was removed stands for that one. */
export function savedPlaces({ saved, columns, columnIds }: Sheet): number[] {
  return columnIds.map((id, at) => {
    if (saved.columnIds.includes(id)) return saved.columnIds.indexOf(id);
    const namesake = saved.columns.indexOf(columns[at] ?? "");
    return columnIds.includes(saved.columnIds[namesake] ?? id) ? -1 : namesake;
  });
}

/** Each column's header in the file, or for a new one its own. The schema knows it by this until the save. */
export function savedHeaders(sheet: Sheet): string[] {
  return savedPlaces(sheet).map((place, at) => sheet.saved.columns[place] ?? sheet.columns[at] ?? "");
}

export const isRising = (numbers: readonly number[]): boolean =>
  numbers.every((number, at) => number >= (numbers[at - 1] ?? number));

const indexes = new WeakMap<Grid, ReadonlyMap<number, number>>();

/** Where the row is in the file, if it is. */
export function savedIndex({ saved }: Sheet, row: Row): number | undefined {
  if (!indexes.has(saved)) indexes.set(saved, new Map(saved.rows.map(({ id }, index) => [id, index])));
  return indexes.get(saved)?.get(row.id);
}

/** What a workbook's cell holds, if its format shows that otherwise. Such a set is never edited here. */
export function numberBehind(sheet: Sheet, row: Row, column: number): number | undefined {
  return sheet.file.numbers?.[savedIndex(sheet, row) ?? -1]?.[column];
}

const editsBySheet = new WeakMap<Sheet, RowEdits | null>();

/** Null when there is nothing to save. */
export function editsOf(sheet: Sheet): RowEdits | null {
  if (!editsBySheet.has(sheet)) editsBySheet.set(sheet, findEdits(sheet));
  return editsBySheet.get(sheet) ?? null;
}

function findEdits(sheet: Sheet): RowEdits | null {
  const { saved, file } = sheet;
  const [places, headers] = [savedPlaces(sheet), savedHeaders(sheet)];
  const differences = (row: Row, old?: Row): [string, string][] =>
    headers.flatMap((name, at) => (cellOf(row, at) === cellOf(old, places[at] ?? -1) ? [] : [[name, cellOf(row, at)]]));
  const [changed, added, order]: [Record<number, Cells>, [number, Cells][], number[]] = [{}, [], []];
  const isInPlace = places.every((place, at) => place === at);
  for (const row of sheet.rows) {
    const index = savedIndex(sheet, row);
    if (index === undefined) {
      if (isFilled(row)) added.push([order.at(-1) ?? -1, Object.fromEntries(differences(row))]);
      continue;
    }
    order.push(index);
    const cells = isInPlace && row.cells === saved.rows[index]?.cells ? [] : differences(row, saved.rows[index]);
    if (cells.length) changed[index] = Object.fromEntries(cells);
  }
  const staying = new Set(order);
  const columns = headers.filter((_, at) => places[at] === -1);
  const unmoved = [...saved.columns.filter((_, place) => places.includes(place)), ...columns];
  const edits = {
    columns,
    changed,
    added,
    deleted: [...saved.rows.keys()].filter((index) => !staying.has(index)),
    order: isRising(order) ? [] : order,
    renamed: Object.fromEntries(
      sheet.columns.flatMap((name, at) => (name === headers[at] ? [] : [[headers[at], name]])),
    ),
    removed: saved.columns.filter((_, place) => !places.includes(place)),
    columnOrder: headers.every((name, at) => name === unmoved[at]) ? [] : headers,
  };
  const isChanged = Object.values(edits).some((each) => Object.keys(each).length);
  return isChanged ? { name: file.name, version: file.version, ...edits } : null;
}
