/** Rows are merged in the columns that the file had. What was renamed, removed or moved here is put back afterwards. */

import type { SetFile } from "./api";
import { cellOf, editsOf, type Grid, type Row, type Sheet, savedIndex, savedPlaces, withColumns } from "./sheet";

/** With the file's columns under their saved headers, and then the new ones. A removed one has its saved cells. */
export function inTheFilesShape(sheet: Sheet, file: SetFile): Sheet {
  const { saved } = sheet;
  const places = savedPlaces(sheet);
  const sources = [...saved.columns.keys()].map((place) => places.indexOf(place));
  sources.push(...[...places.keys()].filter((at) => places[at] === -1));
  const columns = sources.map((at, place) => {
    const [was, now = ""] = [saved.columns[place], sheet.columns[at]];
    // A save whose answer was lost leaves a column renamed on both sides.
    return was === undefined || (!file.columns.includes(was) && isNewIn(file, saved, now)) ? now : was;
  });
  const columnIds = sources.map((at, place) => sheet.columnIds[at] ?? saved.columnIds[place] ?? 0);
  const moved = (row: Row): Row => {
    const old = saved.rows[savedIndex(sheet, row) ?? -1];
    return { id: row.id, cells: sources.map((at, place) => (at < 0 ? cellOf(old, place) : cellOf(row, at))) };
  };
  const rows = sources.every((at, place) => at === place) ? sheet.rows : sheet.rows.map(moved);
  return { ...sheet, columns, columnIds, rows, saved: { ...saved, columns: columns.slice(0, saved.columns.length) } };
}

const isNewIn = (file: SetFile, saved: Grid, header: string) =>
  file.columns.includes(header) && !saved.columns.includes(header);

/** `iWin` notes a clash, and says who wins it. */
export function inMyShape(merged: Grid, mine: Sheet, iWin: (clash: string) => boolean): Grid {
  const edits = editsOf(mine);
  if (!edits) return merged;
  const columns = [...merged.columns];
  const leaving = new Set<number>();
  for (const [at, column] of merged.columns.entries()) {
    if (!edits.removed.includes(column)) continue;
    const place = mine.saved.columns.indexOf(column);
    const isChanged = (row: Row) => cellOf(row, at) !== cellOf(mine.saved.rows[savedIndex(mine, row) ?? -1], place);
    const clash = `the column “${column}” is removed here, and changed on disk.`;
    if (!merged.rows.some(isChanged) || iWin(clash)) leaving.add(at);
  }
  for (const [column, header] of Object.entries(edits.renamed)) {
    const [at, rival] = [merged.columns.indexOf(column), merged.columns.indexOf(header)];
    if (at < 0) continue;
    if (rival >= 0 && !leaving.has(rival) && !Object.hasOwn(edits.renamed, header)) {
      if (!iWin(`the column “${column}” is renamed to “${header}” here, and another has that name on disk.`)) continue;
      leaving.add(rival);
    }
    columns[at] = header;
  }
  const places = [...columns.keys()].filter((at) => !leaving.has(at));
  const order = edits.columnOrder.length ? inOrderOf(mine.columnIds, places, (at) => merged.columnIds[at]) : places;
  const isAsItWas = order.length === columns.length && order.every((at, place) => at === place);
  return isAsItWas ? { ...merged, columns } : withColumns({ ...merged, columns }, order);
}

/** An order that was chosen here stands. Otherwise the disk's does. */
export function inMyOrder(merged: readonly Row[], mine: Sheet): readonly Row[] {
  if (!editsOf(mine)?.order.length) return merged;
  const ids = mine.rows.map(({ id }) => id);
  return inOrderOf(ids, merged, ({ id }) => id);
}

/** One that is not among the ids stays behind the one that it follows. */
export function inOrderOf<Each>(
  ids: readonly number[],
  all: readonly Each[],
  idOf: (each: Each) => number | undefined,
): Each[] {
  const ranks = new Map<number | undefined, number>(ids.map((id, rank) => [id, rank]));
  let rank = -1;
  const ranked = all.map((each) => {
    rank = ranks.get(idOf(each)) ?? rank;
    return { each, rank };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ each }) => each);
}
