import { CopyPlus, Lock, Plus, Redo2, Search, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { Button } from "react-aria-components";
import { flushSync } from "react-dom";
import { inProse } from "../../connection/owner";
import { useField } from "../../platform/observable";
import { counted } from "../../text/counted";
import { IconButton } from "../../ui/controls";
import type { FoundRoles, Objection } from "../model/api";
import type { Drafts } from "../model/drafts";
import { cellOf, editsOf, isFilled, type Sheet } from "../model/sheet";
import { boundsOf, only } from "./blocks";
import type { Cursor } from "./CellCursor";
import { type Field, faultOf } from "./fields";
import { RowGrid } from "./RowGrid";
import { useRows } from "./useRows";

interface Props {
  drafts: Drafts;
  sheet: Sheet;
  fields: readonly Field[];
  roles: FoundRoles;
  sought: Objection | null;
  onOpenField: (field: Field) => void;
  /** At the start of the toolbar. */
  children: ReactNode;
}

/** The ids of the rows that objections point at. Those count only the rows that would be written. */
function rowsAt(objections: readonly Objection[], sheet: Sheet | undefined): number[] {
  const own = objections.filter(({ place }) => place[0] === "rows" && place[1] === sheet?.file.name);
  const written = own.length ? sheet?.rows.filter(isFilled) : [];
  return own.flatMap(({ place }) => written?.[Number(place[2])]?.id ?? []);
}

export function RowsPane({ drafts, sheet, fields, roles, sought, onOpenField, children }: Props) {
  const rows = useRows(drafts, sheet);
  const cursor = useRef<Cursor>(null);
  const [{ pictures }, objections] = [useField(drafts, "files"), useField(drafts, "objections")];
  const { name, file, readOnly } = sheet.file;
  const refused = useMemo(() => new Set(rowsAt(objections, drafts.state.sheets.get(name))), [objections, drafts, name]);

  const show = useEffectEvent((objection: Objection) => {
    const [id] = rowsAt([objection], sheet);
    const row = sheet.rows.findIndex((each) => each.id === id);
    if (row < 0) return;
    const faulty = fields.find((field) => faultOf(field, cellOf(sheet.rows[row], field.at)));
    rows.search("");
    rows.select(only({ row, column: faulty?.at ?? 0 }));
    requestAnimationFrame(() => cursor.current?.finish());
  });
  useEffect(() => {
    if (sought) show(sought);
  }, [sought]);

  const inGrid = (action: () => void) => () => {
    flushSync(action);
    cursor.current?.finish();
  };
  const { top, bottom } = boundsOf(rows.selection);
  const chosen = bottom - top > 1 ? counted(bottom - top, "row") : "the row";
  const hasRow = rows.shown.length > 0;
  return (
    <section className="rows-pane" aria-label="Rows">
      <div className="rows-toolbar">
        {children}
        <label className="rows-search">
          <Search size={15} aria-hidden />
          <input
            type="search"
            aria-label="Search the rows"
            placeholder="Search"
            value={rows.query}
            onChange={({ target }) => rows.search(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== "ArrowDown") return;
              event.preventDefault();
              cursor.current?.finish();
            }}
          />
        </label>
        <span className="soft rows-count" role="status" aria-label="Rows found">
          {rows.query && `${rows.shown.length.toLocaleString("en")} of `}
          {counted(sheet.rows.length, "row")}
        </span>
        {!readOnly && (
          <>
            <IconButton icon={Undo2} label="Undo" isDisabled={!sheet.past.length} onPress={inGrid(rows.undo)} />
            <IconButton icon={Redo2} label="Redo" isDisabled={!sheet.future.length} onPress={inGrid(rows.redo)} />
            <IconButton
              icon={CopyPlus}
              label={`Duplicate ${chosen}`}
              isDisabled={!hasRow}
              onPress={inGrid(rows.duplicate)}
            />
            <IconButton icon={Trash2} label={`Delete ${chosen}`} isDisabled={!hasRow} onPress={inGrid(rows.remove)} />
            <Button className="button" onPress={inGrid(rows.add)}>
              <Plus size={15} aria-hidden />
              Add a row
            </Button>
          </>
        )}
      </div>
      {readOnly && (
        <p className="data-remark">
          <Lock size={15} aria-hidden />
          {inProse(readOnly)}
        </p>
      )}
      <RowGrid {...{ rows, fields, roles, pictures, refused, cursor, onOpenField }} />
      <footer className="soft">
        <code>{file}</code>
        <span>{summary(sheet)}</span>
        <span className={rows.remark ? "problem clipped" : "clipped"} role="status">
          {rows.remark ||
            (!readOnly && "Type to replace a cell, or press Enter to edit it. Paste from any spreadsheet.")}
        </span>
      </footer>
    </section>
  );
}

function summary(sheet: Sheet): string {
  const { changed = {}, added = [], deleted = [] } = editsOf(sheet) ?? {};
  const counts = Object.entries({ changed: Object.keys(changed), added, deleted }).filter(([, rows]) => rows.length);
  return counts.map(([how, rows]) => `${counted(rows.length, "row")} ${how}`).join(", ");
}
