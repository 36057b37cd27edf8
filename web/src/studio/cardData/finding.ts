/** Finding and replacing text in cells. Both texts are taken letter for letter. */

import type { Row } from "../model/sheet";
import type { Spot } from "./blocks";

export interface Sought {
  readonly text: string;
  readonly matchesCase: boolean;
  readonly isWholeCell: boolean;
  /** The one column to look in, or -1 for all. */
  readonly column: number;
}

export interface Found extends Spot {
  readonly id: number;
  /** What the cell would hold. */
  readonly replaced: string;
  readonly changes: boolean;
}

/** Row by row. */
export function foundIn(shown: readonly Row[], sought: Sought, replacement: string): Found[] {
  if (!sought.text) return [];
  const literal = sought.text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const pattern = new RegExp(sought.isWholeCell ? `^${literal}$` : literal, sought.matchesCase ? "gu" : "giu");
  const found: Found[] = [];
  for (const [row, { id, cells }] of shown.entries()) {
    for (const [column, cell] of cells.entries()) {
      if ((sought.column >= 0 && column !== sought.column) || cell.search(pattern) < 0) continue;
      const replaced = cell.replace(pattern, () => replacement);
      found.push({ id, row, column, replaced, changes: replaced !== cell });
    }
  }
  return found;
}

export function withReplaced(rows: readonly Row[], found: readonly Found[]): Row[] {
  const byRow = Map.groupBy(found, ({ id }) => id);
  return rows.map((row) => {
    const own = byRow.get(row.id);
    return own
      ? { id: row.id, cells: own.reduce((cells, each) => cells.with(each.column, each.replaced), row.cells) }
      : row;
  });
}

/** It goes round at the end. */
export function nextTo({ row, column }: Spot, found: readonly Found[], isBackwards = false): Found | undefined {
  const past = (each: Spot) => each.row - row || each.column - column;
  return isBackwards
    ? (found.findLast((each) => past(each) < 0) ?? found.at(-1))
    : (found.find((each) => past(each) > 0) ?? found[0]);
}
