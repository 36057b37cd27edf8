/** Carrying unsaved changes to rows over to a newer version of their file. */

import { align, type Item } from "../merge/align";
import { type Merged, type Side, told } from "../merge/merge";
import type { SetFile } from "./api";
import { inMyOrder, inMyShape, inTheFilesShape } from "./mergeShape";
import { isFilled, newColumnId, newRow, type Row, type Sheet } from "./sheet";

type Texts = readonly string[];

/** Reads rows whose columns are `from` as if they were `to`. */
function reader(from: Texts, to: Texts): (cells: Texts) => string[] {
  const places = to.map((column) => from.indexOf(column));
  return (cells) => places.map((place) => cells[place] ?? "");
}

const joined = (cells: Texts) => cells.join("\0");

/** The file's rows, each with the id that it had before; and for an id that is only a guess, those that it could be. */
function recognised({ saved }: Sheet, file: SetFile): [Row[], Map<number, number[]>] {
  const shared = file.columns.filter((column) => saved.columns.includes(column));
  const named = shared.indexOf(namingColumn(file));
  const itemOf = (cells: Texts): Item => {
    const rest = cells.map((cell, at) => (at === named ? "" : cell));
    const parts = () => new Map(rest.flatMap((cell, at) => (cell ? [[`${at}`, Number(cell) || cell] as const] : [])));
    return { name: cells[named] ?? "", content: joined(rest), parts };
  };
  const { places, doubts } = align(
    saved.rows
      .map(({ cells }) => cells)
      .map(reader(saved.columns, shared))
      .map(itemOf),
    file.rows.map(reader(file.columns, shared)).map(itemOf),
  );
  const idAt = (index: number) => saved.rows[index]?.id ?? 0;
  const ids = new Map(places.map((place, index) => [place, idAt(index)]));
  const rows = file.rows.map((cells, index) => ({ id: ids.get(index) ?? newRow().id, cells }));
  return [rows, new Map([...doubts].map(([index, rivals]) => [idAt(index), rivals.map(idAt)]))];
}

function namingColumn({ columns, keys, roles }: SetFile): string {
  return columns[keys.indexOf(roles.key ?? roles.title ?? "")] ?? columns[0] ?? "";
}

/** Undo is forgotten, as it would take back the other side's changes too. */
export function mergeRows(shaped: Sheet, file: SetFile, winner: Side): Merged<Sheet> {
  const sheet = inTheFilesShape(shaped, file);
  const clashes: string[] = [];
  const iWin = (clash: string) => clashes.push(`${file.file}: ${clash}`) > 0 && winner === "mine";
  const [old, mine] = [sheet.saved, sheet].map(({ rows }) => new Map(rows.map((row) => [row.id, row.cells])));
  const [theirs, doubts] = recognised(sheet, file);

  const ownColumns = sheet.columns.filter((column, at) => {
    if (file.columns.includes(column)) return false;
    if (!sheet.saved.columns.includes(column)) return true;
    const header = shaped.columns[shaped.columnIds.indexOf(sheet.columnIds[at] ?? 0)] ?? column;
    const isEdited = sheet.rows.some(({ id, cells }) => cells[at] && cells[at] !== old?.get(id)?.[at]);
    return (
      (isEdited || header !== column) && iWin(`the column “${column}” is changed here, and renamed or removed on disk.`)
    );
  });
  const columns = [...file.columns, ...ownColumns];
  const [readMine, readTheirs] = [reader(sheet.columns, columns), reader(file.columns, columns)];
  const called = (cells: Texts) => told(cells[columns.indexOf(namingColumn(file))] ?? "");

  const mergedRow = (row: Row): Row[] => {
    const [was, now] = [old?.get(row.id), mine?.get(row.id)];
    const isAtStake = (id: number) =>
      id === row.id ? joined(readMine(was ?? [])) !== joined(readMine(now ?? [])) : !mine?.has(id);
    if (doubts.get(row.id)?.some(isAtStake)) {
      const doubt = `the row ${called(readTheirs(row.cells))} on disk may or may not be one that is changed or deleted here.`;
      return iWin(doubt) ? (now ? [{ id: row.id, cells: readMine(now) }] : []) : [row];
    }
    if (!was || (was === now && !ownColumns.length)) return [row];
    const [base, other] = [readMine(was), readTheirs(row.cells)];
    if (!now) {
      const isChanged = file.columns.some((column, at) => sheet.columns.includes(column) && base[at] !== other[at]);
      return !isChanged || iWin(`the row ${called(base)} is deleted here, and changed on disk.`) ? [] : [row];
    }
    const cells = readMine(now).map((own, at) => {
      const their = other[at] ?? "";
      if (at >= file.columns.length || their === base[at]) return own;
      if (own === base[at] || own.trim() === their) return their;
      const clash = `${columns[at]} of ${called(base)} is ${told(own)} here, and ${told(their)} on disk.`;
      return iWin(clash) ? own : their;
    });
    return [{ id: row.id, cells }];
  };

  // A save whose answer was lost leaves rows that are new on both sides.
  const addedThere = Map.groupBy(
    theirs.filter(({ id }) => !old?.has(id)),
    ({ cells }) => joined(readTheirs(cells)),
  );
  const onDisk = new Set(theirs.map(({ id }) => id));
  const below = new Map<number, Row[]>();
  let above = 0;
  for (const row of sheet.rows) {
    if (onDisk.has(row.id)) {
      above = row.id;
      continue;
    }
    const [was, cells] = [old?.get(row.id), readMine(row.cells)];
    const isKept = was
      ? isFilled(row) &&
        joined(readMine(was)) !== joined(cells) &&
        iWin(`the row ${called(cells)} is changed here, and deleted on disk.`)
      : !addedThere.get(joined(cells))?.pop();
    const kept = { id: row.id, cells };
    if (isKept && !below.get(above)?.push(kept)) below.set(above, [kept]);
  }

  const rows = [...(below.get(0) ?? []), ...theirs.flatMap((row) => [...mergedRow(row), ...(below.get(row.id) ?? [])])];
  const columnIds = columns.map((column) => sheet.columnIds[sheet.columns.indexOf(column)] ?? newColumnId());
  const saved = { columns: file.columns, columnIds: columnIds.slice(0, file.columns.length), rows: theirs };
  const grid = inMyShape({ columns, columnIds, rows: inMyOrder(rows, shaped) }, shaped, iWin);
  return { value: { file, saved, ...grid, past: [], future: [] }, clashes };
}
