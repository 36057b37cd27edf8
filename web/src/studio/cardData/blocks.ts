/** Blocks of cells: choosing them, and passing them to and from a spreadsheet program. */

import { cellOf, newRow, type Row } from "../model/sheet";

/** Among the rows that are shown. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export interface Selection {
  /** The cell that typing goes to. */
  readonly active: Spot;
  /** The opposite corner. */
  readonly reach: Spot;
}

export type Block = readonly (readonly string[])[];

export const only = (spot: Spot): Selection => ({ active: spot, reach: spot });

/** `bottom` and `right` are just past the end. */
export function boundsOf({ active, reach }: Selection) {
  return {
    top: Math.min(active.row, reach.row),
    bottom: Math.max(active.row, reach.row) + 1,
    left: Math.min(active.column, reach.column),
    right: Math.max(active.column, reach.column) + 1,
  };
}

export function copied(shown: readonly Row[], selection: Selection): string {
  const { top, bottom, left, right } = boundsOf(selection);
  const quoted = (cell: string) => (/[\t\n"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const line = (row: Row) => Array.from({ length: right - left }, (_, at) => quoted(cellOf(row, left + at))).join("\t");
  return shown.slice(top, bottom).map(line).join("\n");
}

/** Quotes wrap only a cell that needs them: around any other, they are a card's own words. */
export function parseBlock(text: string): Block {
  const rows: string[][] = [[]];
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [whole, inQuotes, plain, end] of lines.matchAll(/(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n|$)/g)) {
    const isWrapped = inQuotes !== undefined && /[\t\n"]/.test(inQuotes);
    rows
      .at(-1)
      ?.push(isWrapped ? inQuotes.replaceAll('""', '"') : (plain ?? whole.slice(0, (inQuotes ?? "").length + 2)));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

export function filling(selection: Selection, text: string): Block {
  const { top, bottom, left, right } = boundsOf(selection);
  return Array(bottom - top).fill(Array(right - left).fill(text));
}

/** The block laid over the shown rows from `corner` on. What runs past the last becomes new rows. */
export function withBlock(
  rows: readonly Row[],
  shown: readonly Row[],
  corner: Spot,
  block: Block,
  width: number,
  isSorted = false,
): Row[] {
  const laid = (row: Row | undefined, texts: readonly string[]) =>
    Array.from({ length: width }, (_, at) => texts[at - corner.column] ?? cellOf(row, at));
  const targets = shown.slice(corner.row, corner.row + block.length);
  const textsById = new Map(targets.map(({ id }, index) => [id, block[index]]));
  const changed = rows.map((row) => {
    const texts = textsById.get(row.id);
    return texts ? { id: row.id, cells: laid(row, texts) } : row;
  });
  // In a sorted view, a new row shows below the one that it follows in the file.
  const end = isSorted ? rows.findIndex(({ id }) => id === shown.at(-1)?.id) + 1 : rows.length;
  const added = block.slice(targets.length).map((texts) => newRow(laid(undefined, texts)));
  return [...changed.slice(0, end), ...added, ...changed.slice(end)];
}
