/** The ways in which a dragged piece can land, which Tab walks through. */

import type { Move, RowView } from "../../connection/wire.generated";
import type { RowChoice } from "../../prediction/rows";

export interface Way {
  /** The landing row that was chosen, from 0. Null leaves it to the count. */
  readonly row: number | null;
  readonly mode: NonNullable<Move["mode"]>;
}

export const USUAL_WAY: Way = { row: null, mode: "pile" };

/** The counted row comes first and the others follow on from it, so that the first Tab always changes something. */
export function nextWay(way: Way, choice: RowChoice | undefined, step: 1 | -1): Way {
  const { rows = [], counted = 0, taken = 0 } = choice ?? {};
  const others = rows.slice(1).map((_, index): Way => ({ row: (counted + index + 1) % rows.length, mode: "pile" }));
  const ways: Way[] = [USUAL_WAY, ...others, { row: null, mode: "under" }, { row: null, mode: "over" }];
  const current = ways.findIndex(
    ({ row, mode }) => mode === way.mode && (mode !== "pile" || (row ?? counted) === taken),
  );
  return ways.at((current + step) % ways.length) ?? USUAL_WAY;
}

/** A rule with one row is no choice, and needs no name unless it was given one. */
export const rowName = (rows: readonly RowView[], index: number): string =>
  rows[index]?.name || (rows.length > 1 ? `Drop ${index + 1}` : "");
