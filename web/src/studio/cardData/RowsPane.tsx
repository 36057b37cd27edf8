import {
  ChartColumn,
  CopyPlus,
  FolderUp,
  ImageUp,
  Lock,
  Plus,
  Redo2,
  Search,
  TextSearch,
  Trash2,
  Undo2,
} from "lucide-react";
import {
  type DragEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { Button, FileTrigger } from "react-aria-components";
import { flushSync } from "react-dom";
import { inProse } from "../../connection/owner";
import { BACK_FIELD } from "../../editor/gameFile/form";
import { PICTURES } from "../../editor/inspector/controls/files";
import { useField } from "../../platform/observable";
import { counted } from "../../text/counted";
import { IconButton, ProblemAlert } from "../../ui/controls";
import type { FoundRoles, Objection } from "../model/api";
import type { Drafts } from "../model/drafts";
import { cellOf, editsOf, isFilled, type Sheet } from "../model/sheet";
import { boundsOf, only, type Spot } from "./blocks";
import type { Cursor } from "./CellCursor";
import { ColumnMenu } from "./ColumnMenu";
import { FindBar, useFinding } from "./FindBar";
import { type Field, faultOf, takesPictures } from "./fields";
import { RowGrid } from "./RowGrid";
import { SummaryPanel } from "./SummaryPanel";
import { useArtUpload } from "./useArtUpload";
import { useRows } from "./useRows";
import { ViewBar } from "./ViewBar";

interface Props {
  drafts: Drafts;
  sheet: Sheet;
  /** With the declared ones that the set lacks. */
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

export function RowsPane({ drafts, sheet, fields: everyField, roles, sought, onOpenField, children }: Props) {
  const fields = everyField.filter(({ at }) => at >= 0);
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
    rows.showAll();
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
  const toGrid = () => requestAnimationFrame(() => cursor.current?.finish());

  const pane = useRef<HTMLElement>(null);
  const [menu, setMenu] = useState<{ column: number | undefined; heading: HTMLElement } | null>(null);
  const menuField = menu && fields[sheet.columnIds.indexOf(menu.column ?? 0)];
  const onOpenColumn = (at: number) => {
    const heading = pane.current?.querySelector<HTMLElement>(`[data-heading="${at}"]`);
    // The menu gives the focus back to where it was.
    cursor.current?.finish();
    rows.select(only({ ...rows.selection.active, column: at }));
    if (heading) setMenu({ column: sheet.columnIds[at], heading });
  };

  const [hasSummary, showSummary] = useState(false);
  const [isFinding, setFinding] = useState(false);
  const [finding, findInput] = [useFinding(rows, isFinding), useRef<HTMLInputElement>(null)];
  const find = () => {
    flushSync(() => setFinding(true));
    findInput.current?.focus();
    findInput.current?.select();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || !["f", "h"].includes(event.key.toLowerCase())) return;
    event.preventDefault();
    find();
  };

  const dropped = useRef<Spot | null>(null);
  const artFields = fields.filter((field) => field.at >= 0 && takesPictures(field, roles));
  const artColumns = artFields.map(({ at }) => at);
  const { zone, receive, fault } = useArtUpload(drafts, rows, artColumns, () => {
    const { row, column } = dropped.current ?? rows.selection.active;
    dropped.current = null;
    const field =
      artFields.find(({ at }) => at === column) ??
      artFields.find(({ key }) => key === roles.art) ??
      artFields.find(({ key }) => key !== BACK_FIELD);
    return field ? { row, column: field.at } : null;
  });
  const noteDrop = ({ target, dataTransfer }: DragEvent) => {
    const { row, column } = (target as HTMLElement).closest<HTMLElement>("[data-row]")?.dataset ?? {};
    dropped.current = row && dataTransfer.files.length ? { row: Number(row), column: Number(column) } : null;
  };

  const { top, bottom } = boundsOf(rows.selection);
  const chosen = bottom - top > 1 ? counted(bottom - top, "row") : "the row";
  const hasRow = rows.shown.length > 0;
  return (
    <section
      className="rows-pane"
      aria-label="Rows"
      ref={pane}
      onKeyDown={onKeyDown}
      onDropCapture={noteDrop}
      {...zone}
    >
      <div className="rows-toolbar">
        {children}
        <label className="rows-search">
          <Search size={15} aria-hidden />
          <input
            type="search"
            aria-label="Search the rows"
            placeholder="Search"
            value={rows.view.query}
            onChange={({ target }) => rows.search(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== "ArrowDown") return;
              event.preventDefault();
              cursor.current?.finish();
            }}
          />
        </label>
        <span className="soft rows-count" role="status" aria-label="Rows found">
          {(rows.view.query || rows.view.filters.size > 0) && `${rows.shown.length.toLocaleString("en")} of `}
          {counted(sheet.rows.length, "row")}
        </span>
        <IconButton icon={TextSearch} label={readOnly ? "Find" : "Find and replace"} shortcut="Ctrl-F" onPress={find} />
        <IconButton
          icon={ChartColumn}
          label="Summary of the column"
          aria-pressed={hasSummary}
          onPress={() => showSummary(!hasSummary)}
        />
        <FileTrigger
          acceptedFileTypes={PICTURES}
          allowsMultiple
          onSelect={(files) => files?.length && receive([...files])}
        >
          {readOnly ? (
            <Button className="button">
              <ImageUp size={15} aria-hidden />
              Upload art
            </Button>
          ) : (
            <IconButton icon={ImageUp} label="Upload art, from this row down" isDisabled={!hasRow} />
          )}
        </FileTrigger>
        <FileTrigger acceptDirectory onSelect={(files) => files?.length && receive([...files])}>
          <IconButton icon={FolderUp} label="Upload a folder of art" />
        </FileTrigger>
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
      <ProblemAlert>{inProse(fault)}</ProblemAlert>
      {isFinding && <FindBar ref={findInput} {...{ rows, finding }} onClose={inGrid(() => setFinding(false))} />}
      <ViewBar rows={rows} then={toGrid} />
      <RowGrid {...{ rows, fields, roles, pictures, refused, cursor, onOpenColumn }} found={finding.byRow} />
      {menu && menuField && (
        <ColumnMenu
          {...{ drafts, rows, onOpenField }}
          field={menuField}
          fields={everyField}
          heading={menu.heading}
          onSummary={() => showSummary(true)}
          onClose={() => {
            setMenu(null);
            toGrid();
          }}
        />
      )}
      {hasSummary && (
        <SummaryPanel
          rows={rows}
          countAt={fields.findIndex(({ key }) => key === roles.count)}
          onClose={inGrid(() => showSummary(false))}
        />
      )}
      <footer className="soft">
        <code>{file}</code>
        <span>{summary(sheet)}</span>
        <span className={rows.remark.text && rows.remark.isProblem ? "problem clipped" : "clipped"} role="status">
          {rows.remark.text ||
            (!readOnly && "Type to replace a cell, or press Enter to edit it. Paste from any spreadsheet.")}
        </span>
      </footer>
    </section>
  );
}

function summary(sheet: Sheet): string {
  const edits = editsOf(sheet);
  if (!edits) return "";
  const rows = { changed: Object.keys(edits.changed), added: edits.added, deleted: edits.deleted };
  const columns = { added: edits.columns, renamed: Object.keys(edits.renamed), removed: edits.removed };
  const told = (noun: string, counts: Record<string, readonly unknown[]>) =>
    Object.entries(counts).map(([how, { length }]) => length > 0 && `${counted(length, noun)} ${how}`);
  const moves = [edits.order.length > 0 && "rows reordered", edits.columnOrder.length > 0 && "columns moved"];
  return [...told("row", rows), ...told("column", columns), ...moves].filter(Boolean).join(", ");
}
