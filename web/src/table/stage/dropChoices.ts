/** The ways in which a dragged piece can land, which Tab walks through. */

import type { RowChoice } from "../../prediction/model/landingRows";
import type { Move, RowView } from "../../protocol/wire.generated";

export interface Way {
  /** The landing row that was chosen, from 0. Null leaves it to the count. */
  readonly row: number | null;
  readonly mode: NonNullable<Move["mode"]>;
  /** False where a card could attach, and the player has chosen that it shall not. */
  readonly attach: boolean;
}

export const USUAL_WAY: Way = { row: null, mode: "pile", attach: true };

export const MODE_NAMES = { pile: "", under: "Underneath", over: "Loose, no pile" };

/** What the place under a dragged piece has to choose from. */
export interface Offered {
  readonly choice: RowChoice | undefined;
  readonly mayAttach: boolean;
}

/** The counted row comes first and the others follow on from it, so that the first Tab always changes something. */
export function waysOf({ choice, mayAttach }: Offered): Way[] {
  const { rows = [], counted = 0 } = choice ?? {};
  const others = rows.slice(1).map((_, index): Way => ({ ...USUAL_WAY, row: (counted + index + 1) % rows.length }));
  const modes = (["under", "over"] as const).map((mode) => ({ ...USUAL_WAY, mode }));
  return [USUAL_WAY, ...(mayAttach ? [{ ...USUAL_WAY, attach: false }] : []), ...others, ...modes];
}

/** A row that is picked by its name holds on other spots too, though here it is the one that would be taken anyway. */
export function byName(way: Way, { choice, mayAttach }: Offered): Way {
  return way === USUAL_WAY && !mayAttach && choice && choice.rows.length > 1 ? { ...way, row: choice.counted } : way;
}

/** Whether a listed way comes to the same as the one that is chosen. */
export function isChosen(listed: Way, chosen: Way, { choice, mayAttach }: Offered): boolean {
  const { counted = 0, rows = [] } = choice ?? {};
  const attaches = ({ attach, row }: Way) => mayAttach && attach && row === null;
  const rowOf = ({ row }: Way) => Math.min(row ?? counted, rows.length - 1);
  const landsAlike = attaches(listed) === attaches(chosen) && rowOf(listed) === rowOf(chosen);
  return listed.mode === chosen.mode && (chosen.mode !== "pile" || landsAlike);
}

export function nextWay(way: Way, choice: RowChoice | undefined, step: 1 | -1, mayAttach = false): Way {
  const ways = waysOf({ choice, mayAttach });
  const current = ways.findIndex((other) => isChosen(other, way, { choice, mayAttach }));
  return ways.at((current + step) % ways.length) ?? USUAL_WAY;
}

export function nameOfWay({ mode, row, attach }: Way, { choice, mayAttach }: Offered): string {
  if (mode !== "pile") return MODE_NAMES[mode];
  if (mayAttach && row === null) return attach ? "Attach" : "Do not attach";
  return (choice && rowName(choice.rows, row ?? choice.counted)) || "On top";
}

/** A rule with one row is no choice, and needs no name unless it was given one. */
export const rowName = (rows: readonly RowView[], index: number): string =>
  rows[index]?.name || (rows.length > 1 ? `Drop ${index + 1}` : "");
