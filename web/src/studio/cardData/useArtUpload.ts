import { PICTURES, requireEnding, useFiles } from "../../editor/inspector/controls/files";
import { counted } from "../../text/counted";
import type { Drafts } from "../model/drafts";
import { cellOf } from "../model/sheet";
import type { Spot } from "./blocks";
import type { Rows } from "./useRows";

/** Pictures go into a column from a cell down, one a row. `spotOf` is asked as they are chosen or dropped. */
export function useArtUpload(drafts: Drafts, rows: Rows, spotOf: () => Spot | null) {
  return useFiles(async (files) => {
    const spot = spotOf();
    if (!spot) throw new Error("Pictures go in the Art column. Add a field called art, or choose one under Roles.");
    // Rows may be sorted or edited during the upload, so they are known by their ids.
    const [targets, column] = [rows.shown.slice(spot.row), rows.sheet.columnIds[spot.column] ?? 0];
    if (files.length > targets.length)
      throw new Error(`From that cell down, there is room for ${counted(targets.length, "picture")}. Add rows first.`);
    const paths = new Map<number | undefined, string>();
    for (const file of files) requireEnding(file, PICTURES);
    for (const [index, file] of files.entries()) paths.set(targets[index]?.id, await drafts.upload(file));
    rows.change((all, { columnIds }) =>
      all.map((row) => {
        const path = paths.get(row.id);
        return path ? { id: row.id, cells: columnIds.map((id, at) => (id === column ? path : cellOf(row, at))) } : row;
      }),
    );
    rows.tell(`${counted(files.length, "picture")} added.`);
  });
}
