import { reasonOf } from "../../editor/gameFile/words";
import { isOneOf, PICTURES, requireEnding, useFiles } from "../../editor/inspector/controls/files";
import { counted } from "../../text/counted";
import type { Drafts } from "../model/drafts";
import { cellOf } from "../model/sheet";
import type { Spot } from "./blocks";
import type { Rows } from "./useRows";

/** Rows that cannot be edited name their pictures already, so a picture is of use only under the name that it came with. */
async function addByName(drafts: Drafts, rows: Rows, files: readonly File[]) {
  // A folder of art also holds its sources, and the system's own files.
  const pictures = files.filter(({ name }) => isOneOf(PICTURES, name) && !name.startsWith("."));
  if (!pictures.length) throw new Error(`Choose pictures: ${PICTURES.join(" ")}`);
  const faults: string[] = [];
  let added = 0;
  for (const file of pictures) {
    try {
      const saved = (await drafts.upload(file)).replace(/^art\//, "");
      added += 1;
      if (saved.toLowerCase() !== file.name.toLowerCase())
        faults.push(`\`${file.name}\` was saved as \`${saved}\`. To use it, write that name in the sheet.`);
    } catch (failure) {
      faults.push(reasonOf(failure));
    }
  }
  rows.tell(`${counted(added, "picture")} added.`);
  if (faults.length) throw new Error(faults.join(" "));
}

/** Pictures go into a column from a cell down, one a row. `spotOf` is asked as they are chosen or dropped. */
export function useArtUpload(drafts: Drafts, rows: Rows, spotOf: () => Spot | null) {
  return useFiles(async (files) => {
    if (rows.sheet.file.readOnly) return addByName(drafts, rows, files);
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
