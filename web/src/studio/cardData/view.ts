/** Which rows the grid shows, and in what order. None of it changes the file. */

import { folded } from "../../catalogue/search";
import { inOrderOf } from "../model/mergeShape";
import { cellOf, type Row, type Sheet } from "../model/sheet";
import { numberAt } from "./numbers";

export interface Limit {
  readonly typed: string;
  readonly number: number;
}

export interface ColumnFilter {
  readonly words?: string;
  readonly least?: Limit | undefined;
  readonly most?: Limit | undefined;
  /** The values that are not ticked. */
  readonly without?: ReadonlySet<string>;
}

/** Columns go by their ids. */
export interface Choices {
  readonly query: string;
  readonly sort: { readonly column: number; readonly isDescending: boolean } | null;
  readonly filters: ReadonlyMap<number, ColumnFilter>;
}

/** Rows are sifted and sorted as the choices are made, so that one does not vanish or jump while it is edited. */
export interface View extends Choices {
  readonly hidden: ReadonlySet<number>;
  /** The ids of the rows, while they are sorted. */
  readonly order: readonly number[];
}

export const EVERY_ROW: View = { query: "", sort: null, filters: new Map(), hidden: new Set(), order: [] };

export const byText = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;
const foldedRows = new WeakMap<readonly string[], string>();

export function foldedTextOf({ cells }: Row): string {
  if (!foldedRows.has(cells)) foldedRows.set(cells, folded(cells.join("\n")));
  return foldedRows.get(cells) ?? "";
}

export const isIdle = ({ words, least, most, without }: ColumnFilter): boolean =>
  !words && least === undefined && most === undefined && !without?.size;

function passes(sheet: Sheet, row: Row, at: number, { words, least, most, without }: ColumnFilter): boolean {
  const cell = cellOf(row, at);
  if (without?.has(cell.trim()) || (words && !folded(cell).includes(folded(words)))) return false;
  return (
    (least === undefined || numberAt(sheet, row, at) >= least.number) &&
    (most === undefined || numberAt(sheet, row, at) <= most.number)
  );
}

/** Numbers come before words, and empty cells last, whichever way it goes. Rows that tie keep their order. */
function sorted(sheet: Sheet, rows: readonly Row[], at: number, isDescending: boolean): Row[] {
  const way = isDescending ? -1 : 1;
  const keyed = rows.map((row) => {
    const [text, number] = [cellOf(row, at).trim(), numberAt(sheet, row, at)];
    return { row, text, number, tier: Number.isNaN(number) ? (text ? 1 : 2) : 0 };
  });
  keyed.sort((a, b) => a.tier - b.tier || way * (a.tier ? byText(a.text, b.text) : a.number - b.number));
  return keyed.map(({ row }) => row);
}

/** A choice about a column that is gone is dropped. One that is sorted by a second column keeps the first for ties. */
export function viewOf(sheet: Sheet, choices: Choices & Partial<View>): View {
  const placeOf = (column: number) => sheet.columnIds.indexOf(column);
  const filters = [...choices.filters].filter(([column, filter]) => placeOf(column) >= 0 && !isIdle(filter));
  const sort = choices.sort && placeOf(choices.sort.column) >= 0 ? choices.sort : null;
  const words = folded(choices.query).split(/\s+/).filter(Boolean);
  const isShown = (row: Row) =>
    words.every((word) => foldedTextOf(row).includes(word)) &&
    filters.every(([column, filter]) => passes(sheet, row, placeOf(column), filter));
  const ordered = sort
    ? sorted(sheet, inOrder(sheet.rows, choices.order), placeOf(sort.column), sort.isDescending)
    : [];
  return {
    query: choices.query,
    sort,
    filters: new Map(filters),
    hidden: new Set(sheet.rows.flatMap((row) => (isShown(row) ? [] : row.id))),
    order: ordered.map(({ id }) => id),
  };
}

export function inOrder(rows: readonly Row[], order: readonly number[] = []): readonly Row[] {
  return order.length ? inOrderOf(order, rows, ({ id }) => id) : rows;
}

/** A new row gets its place below the one that it follows in the file. One that is gone keeps its own, for an undo. */
export function withNewRows(view: View, rows: readonly Row[]): View {
  const known = new Set(view.order);
  if (!view.sort || rows.every(({ id }) => known.has(id))) return view;
  const below = new Map<number, number[]>();
  let above = 0;
  for (const { id } of rows) {
    if (known.has(id)) above = id;
    else if (!below.get(above)?.push(id)) below.set(above, [id]);
  }
  return { ...view, order: [...(below.get(0) ?? []), ...view.order.flatMap((id) => [id, ...(below.get(id) ?? [])])] };
}
