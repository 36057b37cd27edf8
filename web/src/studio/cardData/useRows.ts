/** What can be done to a set's rows, from the toolbar or the keyboard. */

import { useEffect, useMemo, useState } from "react";
import { folded } from "../../catalogue/search";
import { counted } from "../../text/counted";
import type { Drafts } from "../model/drafts";
import { edited, newRow, type Row, redone, type Sheet, undone } from "../model/sheet";
import { type Block, boundsOf, only, type Selection, type Spot, withBlock } from "./blocks";
import { followColumns } from "./newColumns";

export type Rows = ReturnType<typeof useRows>;

const TOP = only({ row: 0, column: 0 });
const foldedRows = new WeakMap<readonly string[], string>();

function textOf({ cells }: Row): string {
  if (!foldedRows.has(cells)) foldedRows.set(cells, folded(cells.join("\n")));
  return foldedRows.get(cells) ?? "";
}

function hiddenBy(query: string, rows: readonly Row[]): ReadonlySet<number> {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const misses = words.length ? rows.filter((row) => !words.every((word) => textOf(row).includes(word))) : [];
  return new Set(misses.map(({ id }) => id));
}

export function useRows(drafts: Drafts, sheet: Sheet) {
  // Rows are sifted as the search is typed, so that one does not vanish while it is being edited.
  const [{ query, hidden }, setSearch] = useState({ query: "", hidden: hiddenBy("", []) });
  const [chosen, setChosen] = useState(TOP);
  const [remark, setRemark] = useState("");
  const shown = useMemo(() => sheet.rows.filter(({ id }) => !hidden.has(id)), [sheet.rows, hidden]);

  const inside = ({ row, column }: Spot): Spot => ({
    row: Math.max(0, Math.min(row, shown.length - 1)),
    column: Math.max(0, Math.min(column, sheet.columns.length - 1)),
  });
  const selection: Selection = { active: inside(chosen.active), reach: inside(chosen.reach) };
  const { top, bottom } = boundsOf(selection);
  const selected = () => shown.slice(top, bottom);

  // Rows that come or go on disk must not slide another card under the cursor.
  const [followed, setFollowed] = useState({ file: sheet.file, shown });
  if (followed.shown !== shown || followed.file !== sheet.file) {
    const id = followed.shown[chosen.active.row]?.id;
    const row = followed.file === sheet.file ? -1 : shown.findIndex((each) => each.id === id);
    if (row >= 0 && row !== chosen.active.row) setChosen(only({ ...chosen.active, row }));
    setFollowed({ file: sheet.file, shown });
  }

  useEffect(() => {
    const timer = setTimeout(() => sheet.saved.rows.forEach(textOf), 300);
    return () => clearTimeout(timer);
  }, [sheet.saved]);

  const change = (make: (rows: readonly Row[]) => readonly Row[]) =>
    drafts.changeSheet(sheet.file.name, (now) => edited(now, { rows: make(now.rows) }));
  const select = (next: Selection) => {
    setChosen(next);
    setRemark("");
  };
  const search = (text: string) => {
    setSearch({ query: text, hidden: hiddenBy(text, sheet.rows) });
    select(TOP);
  };
  const insertBelow = (added: readonly Row[], column: number) => {
    if (!added.length) return;
    const above = shown[bottom - 1];
    change((rows) => rows.toSpliced(above ? rows.indexOf(above) + 1 : rows.length, 0, ...added));
    select({ active: { row: bottom, column }, reach: { row: bottom + added.length - 1, column } });
  };
  const retrace = (step: (sheet: Sheet) => Sheet) => {
    const after = step(sheet).rows.filter(({ id }) => !hidden.has(id));
    const row = after.findIndex((each, at) => each.id !== shown[at]?.id || differsAt(each, shown[at]) >= 0);
    const column = after[row]?.id === shown[row]?.id ? differsAt(after[row], shown[row]) : -1;
    drafts.changeSheet(sheet.file.name, step);
    followColumns(drafts, sheet, step(sheet));
    if (row >= 0) select(only({ row, column: column < 0 ? selection.active.column : column }));
  };

  return {
    sheet,
    shown,
    query,
    selection,
    remark,
    inside,
    select,
    search,
    noteTyping(isTyping: boolean) {
      drafts.isTyping = isTyping;
    },
    add: () => insertBelow([newRow()], 0),
    duplicate: () =>
      insertBelow(
        selected().map(({ cells }) => newRow(cells)),
        selection.active.column,
      ),
    remove() {
      const doomed = new Set(selected());
      change((rows) => rows.filter((row) => !doomed.has(row)));
      select(only({ ...selection.active, row: top }));
    },
    write(corner: Spot, given: Block) {
      const room = sheet.columns.length - corner.column;
      // Past the rows that a search found lie others, and not the end of the sheet. Only whole rows can be added.
      const block = hidden.size && corner.column > 0 ? given.slice(0, Math.max(0, shown.length - corner.row)) : given;
      const isShort = block.length < given.length;
      change((rows) => withBlock(rows, shown, corner, block, sheet.columns.length));
      const isCut = block.some((cells) => cells.slice(room).some(Boolean));
      const pastTheEnd = "Some of what you pasted lies past the last column, and was left out. Add a field for it.";
      const pastTheSearch = `The search found too few rows for what you pasted: ${counted(given.length - block.length, "line")} left out.`;
      setRemark([isCut && pastTheEnd, isShort && pastTheSearch].filter(Boolean).join(" "));
    },
    undo: () => retrace(undone),
    redo: () => retrace(redone),
  };
}

function differsAt(one: Row | undefined, other: Row | undefined): number {
  if (one === other) return -1;
  const [longer = [], shorter = []] = [one?.cells ?? [], other?.cells ?? []].sort((a, b) => b.length - a.length);
  return longer.findIndex((cell, at) => cell !== (shorter[at] ?? ""));
}
