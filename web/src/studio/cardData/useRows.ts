/** What can be done to a set's rows, from the toolbar or the keyboard. */

import { useEffect, useMemo, useState } from "react";
import { counted } from "../../text/counted";
import type { Drafts } from "../model/drafts";
import { edited, newRow, type Row, redone, type Sheet, undone } from "../model/sheet";
import { type Block, boundsOf, only, type Selection, type Spot, withBlock } from "./blocks";
import { moveColumn, renameInOtherSets } from "./columnEdits";
import { followColumns } from "./newColumns";
import { type Choices, type ColumnFilter, EVERY_ROW, foldedTextOf, inOrder, viewOf, withNewRows } from "./view";

export type Rows = ReturnType<typeof useRows>;

const TOP = only({ row: 0, column: 0 });

export function useRows(drafts: Drafts, sheet: Sheet) {
  const [kept, setView] = useState(EVERY_ROW);
  const [chosen, setChosen] = useState(TOP);
  const [remark, setRemark] = useState({ text: "", isProblem: false });
  const view = useMemo(() => withNewRows(kept, sheet.rows), [kept, sheet.rows]);
  if (view !== kept) setView(view);
  const showing = ({ rows }: Sheet) => inOrder(rows, view.order).filter(({ id }) => !view.hidden.has(id));
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are all that it reads.
  const shown = useMemo(() => showing(sheet), [sheet.rows, view]);

  // Nothing is edited in a read-only set, so its view can keep up with its file.
  const [seen, see] = useState(sheet);
  if (seen.columnIds !== sheet.columnIds || seen.saved !== sheet.saved) {
    const isGone = (id: number | undefined) => id !== undefined && !sheet.columnIds.includes(id);
    if (sheet.file.readOnly || [view.sort?.column, ...view.filters.keys()].some(isGone)) setView(viewOf(sheet, view));
    see(sheet);
  }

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
    const timer = setTimeout(() => sheet.saved.rows.forEach(foldedTextOf), 300);
    return () => clearTimeout(timer);
  }, [sheet.saved]);

  const change = (make: (rows: readonly Row[], now: Sheet) => readonly Row[]) =>
    drafts.changeSheet(sheet.file.name, (now) => edited(now, { rows: make(now.rows, now) }));
  const tell = (text: string, isProblem = false) => setRemark({ text, isProblem });
  const select = (next: Selection) => {
    setChosen(next);
    tell("");
  };
  const choose = (choices: Partial<Choices>) => {
    setView(viewOf(sheet, { ...view, ...choices }));
    select(only({ ...selection.active, row: 0 }));
  };
  const insertBelow = (added: readonly Row[], column: number) => {
    if (!added.length) return;
    const above = shown[bottom - 1];
    change((rows) => rows.toSpliced(above ? rows.indexOf(above) + 1 : rows.length, 0, ...added));
    select({ active: { row: bottom, column }, reach: { row: bottom + added.length - 1, column } });
  };
  const retrace = (step: (sheet: Sheet) => Sheet) => {
    const [next, after] = [step(sheet), showing(step(sheet))];
    const row = after.findIndex((each, at) => each.id !== shown[at]?.id || differsAt(each, shown[at]) >= 0);
    const column = after[row]?.id === shown[row]?.id ? differsAt(after[row], shown[row]) : -1;
    drafts.changeSheet(sheet.file.name, step);
    followColumns(drafts, sheet, next);
    renameInOtherSets(drafts, sheet, next);
    tell("");
    if (row >= 0 && next.columnIds === sheet.columnIds)
      select(only({ row, column: column < 0 ? selection.active.column : column }));
  };

  return {
    sheet,
    shown,
    view,
    selection,
    remark,
    inside,
    select,
    change,
    tell,
    search: (query: string) => choose({ query }),
    sort: (sort: Choices["sort"]) => choose({ sort }),
    filter: (column: number, filter: ColumnFilter) => choose({ filters: new Map(view.filters).set(column, filter) }),
    showAll: () => setView(EVERY_ROW),
    /** Of the rows that are filtered out too. */
    keepOrder() {
      change((rows) => inOrder(rows, view.order));
      setView({ ...view, sort: null, order: [] });
      tell("The rows are in this order now. Undo takes that back.");
    },
    moveColumn(from: number, to: number) {
      if (from === to || sheet.file.readOnly || sheet.columns[to] === undefined) return;
      moveColumn(drafts, sheet, from, to);
      select(only({ ...selection.active, column: to }));
      tell(`“${sheet.columns[from]}” is now column ${to + 1}.`);
    },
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
      const block =
        view.hidden.size && corner.column > 0 ? given.slice(0, Math.max(0, shown.length - corner.row)) : given;
      const isShort = block.length < given.length;
      change((rows) => withBlock(rows, shown, corner, block, sheet.columns.length, view.sort !== null));
      const isCut = block.some((cells) => cells.slice(room).some(Boolean));
      const pastTheEnd = "Some of what you pasted lies past the last column, and was left out. Add a field for it.";
      const pastTheSearch = `Too few rows are shown for what you pasted: ${counted(given.length - block.length, "line")} left out.`;
      tell([isCut && pastTheEnd, isShort && pastTheSearch].filter(Boolean).join(" "), true);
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
