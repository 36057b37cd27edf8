import type { Question } from "../../editor/gameFile/asking";
import { reasonOf } from "../../editor/gameFile/words";
import { isOneOf, PICTURES, requireEnding, useFiles } from "../../editor/inspector/controls/files";
import type { Placed } from "../../platform/droppedFiles";
import { counted } from "../../text/counted";
import { type PutPicture, putPicture } from "../model/api";
import type { Drafts } from "../model/drafts";
import { cellOf } from "../model/sheet";
import { ArtPlaces } from "./artPlaces";
import type { Spot } from "./blocks";
import type { Rows } from "./useRows";

const MOST_NAMED = 8;

async function addByName(drafts: Drafts, rows: Rows, places: ArtPlaces, pictures: readonly Placed[]) {
  if (!pictures.length) throw new Error(`Choose pictures: ${PICTURES.join(" ")}`);
  const { placed, faults } = places.place(pictures);
  const done: Record<PutPicture["outcome"], Placed[]> = { added: [], replaced: [], unchanged: [], taken: [] };
  const put = async (files: readonly Placed[], replaces: boolean) => {
    for (const [path, file] of files) {
      try {
        const saved = await putPicture(path, file, replaces);
        done[saved.outcome].push([path, file]);
        if (!replaces && !saved.path.normalize().toLowerCase().endsWith(path.normalize().toLowerCase()))
          faults.push(`\`${path}\` was saved as \`${saved.path}\`. To use it, write that name in the sheet.`);
      } catch (failure) {
        faults.push(reasonOf(failure));
      }
    }
    await drafts.refresh();
  };
  await put(placed, false);
  const taken = done.taken.splice(0);
  if (taken.length && (await drafts.asker.ask(replacing(taken.map(([path]) => path))))) await put(taken, true);
  else done.unchanged.push(...taken);
  const counts = Object.entries(done).filter(([, files]) => files.length);
  rows.tell(counts.map(([outcome, { length }]) => `${counted(length, "picture")} ${outcome}.`).join(" "));
  if (faults.length) throw new Error(faults.slice(0, MOST_NAMED).join(" ") + andMore(faults));
}

const andMore = ({ length }: readonly string[]): string =>
  length > MOST_NAMED ? ` And ${(length - MOST_NAMED).toLocaleString("en")} more.` : "";

const replacing = (paths: readonly string[]): Question => ({
  title: `Replace ${counted(paths.length, "picture")}?`,
  text: `The game has different pictures by these names: ${paths.slice(0, MOST_NAMED).join(", ")}.${andMore(paths)}`,
  caution: "Every card that has one changes. This cannot be undone.",
  confirm: "Replace",
});

/**
 * Pictures that the cells name already go where those say. Otherwise they go into a column from a cell down, one a row.
 * `spotOf` is asked as they are chosen or dropped.
 */
export function useArtUpload(drafts: Drafts, rows: Rows, artColumns: readonly number[], spotOf: () => Spot | null) {
  return useFiles(async (files, placed) => {
    const spot = spotOf();
    // A folder of art also holds its sources, and the system's own files.
    const pictures = placed.filter(([path]) => isOneOf(PICTURES, path) && !/(^|\/)\./.test(path));
    const places = new ArtPlaces(rows.sheet.rows.flatMap((row) => artColumns.map((column) => cellOf(row, column))));
    // One picture is meant for the chosen cell, whatever the others say.
    const naming = spot && files.length === 1 ? new ArtPlaces([cellOf(rows.shown[spot.row], spot.column)]) : places;
    const isByName = pictures.some(([path]) => path.includes("/") || naming.pathsFor(path).length > 0);
    if (rows.sheet.file.readOnly) return addByName(drafts, rows, places, pictures);
    if (isByName) return addByName(drafts, rows, naming, pictures);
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
