/** Unsaved work outlasts a reload. It waits in the browser tab's own storage, and is merged like any other. */

import { tabMemory } from "../../platform/storage";
import { gameId, type NameChange, type SetFile } from "./api";
import { type Drafts, type Work, workOf } from "./drafts";
import { cellOf, edited, newColumnId, newRow, openSheet, type Sheet, savedIndex, savedPlaces } from "./sheet";
import { TABS } from "./tabs";

/** The work of a page with another version of this program is left alone, so change this along with `Kept`. */
const placeOfWork = () => `${gameId()}:unsaved-1`;

interface KeptSheet {
  readonly file: SetFile;
  readonly columns: readonly string[];
  readonly places: readonly number[];
  /** Each row's place in the file, or -1, and its cells if they are not the file's. */
  readonly rows: readonly (readonly [number, (readonly string[])?])[];
}

interface Kept {
  readonly edits: Work["edits"];
  readonly renames: readonly NameChange[];
  readonly sheets: readonly KeptSheet[];
}

export function keepWork(drafts: Drafts): void {
  const { edits, sheets } = workOf(TABS, drafts.state);
  const kept: Kept = { edits, renames: drafts.renames, sheets: [...sheets.values()].map(packed) };
  forgetKeptWork();
  if (sheets.size || Object.keys(edits).length) tabMemory.set(placeOfWork(), JSON.stringify(kept));
}

const forgetKeptWork = (): void => tabMemory.set(placeOfWork(), "");

export function resumeWork(drafts: Drafts): void {
  const text = tabMemory.get(placeOfWork());
  forgetKeptWork();
  if (!text) return;
  const { edits, renames, sheets }: Kept = JSON.parse(text);
  drafts.resume({ edits, sheets: new Map(sheets.map((each) => [each.file.name, unpacked(each)])) }, renames);
}

function packed(sheet: Sheet): KeptSheet {
  const places = savedPlaces(sheet);
  const rows = sheet.rows.map((row) => {
    const index = savedIndex(sheet, row) ?? -1;
    const isAsSaved = places.every((place, at) => cellOf(row, at) === cellOf(sheet.saved.rows[index], place));
    return isAsSaved ? ([index] as const) : ([index, row.cells] as const);
  });
  return { file: sheet.file, columns: sheet.columns, places, rows };
}

/** One undo takes all of it back. */
function unpacked({ file, columns, places, rows }: KeptSheet): Sheet {
  const sheet = openSheet(file);
  return edited(sheet, {
    columns,
    columnIds: places.map((place) => sheet.columnIds[place] ?? newColumnId()),
    rows: rows.map(([index, cells]) => {
      const saved = sheet.rows[index];
      return { id: (saved ?? newRow()).id, cells: cells ?? places.map((place) => cellOf(saved, place)) };
    }),
  });
}
