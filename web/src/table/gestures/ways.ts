/** The ways in which a dragged piece can land, which Tab walks through. */

import type { Move, RowView } from "../../connection/wire.generated";
import type { RowChoice } from "../../prediction/rows";

export interface Way {
  /** The landing row that was chosen, from 0. Null leaves it to the count. */
  readonly row: number | null;
  readonly mode: NonNullable<Move["mode"]>;
  /** False where a card could attach, and the player has chosen that it shall not. */
  readonly attach: boolean;
}

export const USUAL_WAY: Way = { row: null, mode: "pile", attach: true };

/** The counted row comes first and the others follow on from it, so that the first Tab always changes something. */
export function nextWay(way: Way, choice: RowChoice | undefined, step: 1 | -1, mayAttach = false): Way {
  const { rows = [], counted = 0, taken = 0 } = choice ?? {};
  const others = rows.slice(1).map((_, index): Way => ({ ...USUAL_WAY, row: (counted + index + 1) % rows.length }));
  const modes = (["under", "over"] as const).map((mode) => ({ ...USUAL_WAY, mode }));
  const ways: Way[] = [USUAL_WAY, ...(mayAttach ? [{ ...USUAL_WAY, attach: false }] : []), ...others, ...modes];
  const attaches = ({ attach, row }: Way) => mayAttach && attach && row === null;
  const landsAlike = (other: Way) => attaches(other) === attaches(way) && (other.row ?? counted) === taken;
  const current = ways.findIndex((other) => other.mode === way.mode && (way.mode !== "pile" || landsAlike(other)));
  return ways.at((current + step) % ways.length) ?? USUAL_WAY;
}

/** A rule with one row is no choice, and needs no name unless it was given one. */
export const rowName = (rows: readonly RowView[], index: number): string =>
  rows[index]?.name || (rows.length > 1 ? `Drop ${index + 1}` : "");
