/** A set's rows. Only those in sight are in the page, so its size does not matter. */

import { type MouseEvent, type RefObject, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { FoundRoles } from "../model/api";
import { cellOf, numberBehind, type Row, type Sheet, savedIndex, savedPlaces } from "../model/sheet";
import { boundsOf, only, type Spot } from "./blocks";
import { CellCursor, type Cursor } from "./CellCursor";
import { type Field, faultOf, takesPictures } from "./fields";
import type { Found } from "./finding";
import { Heading } from "./Heading";
import type { Rows } from "./useRows";

const ROW_HEIGHT = 32;
const HEADER_HEIGHT = 38;
const GUTTER = 56;
const SPARE_ROWS = 6;
const ROWS_MEASURED = 300;

interface Props {
  rows: Rows;
  /** One for each column. */
  fields: readonly Field[];
  roles: FoundRoles;
  pictures: readonly string[];
  /** The ids of rows that a save was refused for. */
  refused: ReadonlySet<number>;
  cursor: RefObject<Cursor | null>;
  /** By the id of their row. */
  found: ReadonlyMap<number, readonly Found[]>;
  onOpenColumn: (at: number) => void;
}

function widthsOf(sheet: Sheet): number[] {
  const [sample, places] = [sheet.saved.rows.slice(0, ROWS_MEASURED), savedPlaces(sheet)];
  return sheet.columns.map((column, at) => {
    const longest = Math.max(0, ...sample.map((row) => cellOf(row, places[at] ?? -1).length));
    return Math.round(Math.min(380, Math.max(longest ? longest * 7.2 + 24 : 130, column.length * 8 + 84)));
  });
}

function useViewport(scroller: RefObject<HTMLElement | null>) {
  const [viewport, setViewport] = useState({ first: 0, count: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const first = Math.floor(element.scrollTop / ROW_HEIGHT);
      const count = Math.ceil(element.clientHeight / ROW_HEIGHT);
      setViewport((old) => (old.first === first && old.count === count ? old : { first, count }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller]);
  return viewport;
}

export function RowGrid({ rows, fields, roles, pictures, refused, found, cursor, onOpenColumn }: Props) {
  const { sheet, shown, selection } = rows;
  const scroller = useRef<HTMLDivElement>(null);
  const { first, count } = useViewport(scroller);
  const widths = useMemo(() => widthsOf(sheet), [sheet]);
  const places = savedPlaces(sheet);
  const numbers = useMemo(() => new Map(sheet.rows.map(({ id }, index) => [id, index + 1])), [sheet.rows]);
  const leftOf = (column: number) => widths.slice(0, column).reduce((sum, width) => sum + width, GUTTER);
  const boxOf = ({ row, column }: Spot) => ({
    top: HEADER_HEIGHT + row * ROW_HEIGHT,
    left: leftOf(column),
    width: widths[column] ?? 0,
  });

  const isWholeRows = useRef(false);
  const { top, left, width } = boxOf(isWholeRows.current ? { ...selection.reach, column: 0 } : selection.reach);
  useEffect(() => {
    const view = scroller.current;
    if (!view) return;
    view.scrollTop = Math.min(Math.max(view.scrollTop, top + ROW_HEIGHT - view.clientHeight), top - HEADER_HEIGHT);
    view.scrollLeft = Math.min(Math.max(view.scrollLeft, left + width - view.clientWidth), left - GUTTER);
  }, [top, left, width]);

  const isDragging = useRef(false);
  const point = (event: MouseEvent, extending: boolean) => {
    const { row, column } = (event.target as HTMLElement).closest<HTMLElement>("[data-row]")?.dataset ?? {};
    if (row === undefined) return false;
    if (!extending) isWholeRows.current = column === undefined;
    const spot = { row: Number(row), column: Number(column ?? 0) };
    const reach = isWholeRows.current ? { ...spot, column: fields.length - 1 } : spot;
    if (event.type === "mousedown") cursor.current?.finish();
    rows.select({ ...(extending ? selection : only(spot)), reach });
    return true;
  };

  const start = Math.max(0, Math.min(first, shown.length - count) - SPARE_ROWS);
  const bounds = boundsOf(selection);
  const activeField = fields[selection.active.column];
  return (
    <div className="grid-scroller" ref={scroller}>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA makes a table a grid
        role="grid"
        aria-label={`Rows of ${sheet.file.name}`}
        aria-rowcount={shown.length + 1}
        aria-readonly={sheet.file.readOnly !== ""}
        style={{
          height: HEADER_HEIGHT + shown.length * ROW_HEIGHT,
          width: leftOf(widths.length),
          gridTemplateColumns: [GUTTER, ...widths].map((each) => `${each}px`).join(" "),
          gridTemplateRows: `${HEADER_HEIGHT}px ${start * ROW_HEIGHT}px`,
          gridAutoRows: ROW_HEIGHT,
        }}
        onMouseDown={(event) => {
          isDragging.current = event.button === 0 && point(event, event.shiftKey);
          if (isDragging.current) event.preventDefault();
        }}
        onPointerOver={(event) => {
          isDragging.current &&= event.buttons === 1 && point(event, true);
        }}
        onDoubleClick={(event) => (event.target as HTMLElement).closest("td") && cursor.current?.edit()}
      >
        <thead>
          <tr>
            <th aria-label="Row" />
            {fields.map((field) => (
              <Heading key={sheet.columnIds[field.at]} {...{ rows, field, roles }} onOpen={onOpenColumn} />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.slice(start, start + count + 2 * SPARE_ROWS).map((row, offset) => {
            const index = start + offset;
            const isSelected = index >= bounds.top && index < bounds.bottom;
            return (
              <Line
                key={row.id}
                {...{ sheet, row, index, fields, places }}
                found={found.get(row.id)}
                number={numbers.get(row.id) ?? 0}
                selected={isSelected ? bounds : null}
                isRefused={refused.has(row.id)}
                titleKey={roles.title}
              />
            );
          })}
        </tbody>
      </table>
      {shown.length === 0 && (
        <p className="soft grid-empty">{sheet.rows.length ? "No row matches." : "No rows yet."}</p>
      )}
      {activeField && (
        <CellCursor
          ref={cursor}
          rows={rows}
          field={activeField}
          box={boxOf(selection.active)}
          page={count - 2}
          pictures={takesPictures(activeField, roles) ? pictures : []}
          onOpenColumn={onOpenColumn}
          onKeyboard={() => {
            isWholeRows.current = false;
          }}
        />
      )}
    </div>
  );
}

interface LineProps {
  sheet: Sheet;
  row: Row;
  index: number;
  number: number;
  fields: readonly Field[];
  /** Of the columns in the file. */
  places: readonly number[];
  found: readonly Found[] | undefined;
  selected: { left: number; right: number } | null;
  isRefused: boolean;
  titleKey: string | undefined;
}

function Line({ sheet, row, index, number, fields, places, found, selected, isRefused, titleKey }: LineProps) {
  const saved = sheet.saved.rows[savedIndex(sheet, row) ?? -1];
  return (
    <tr aria-rowindex={index + 2} data-new={!saved || undefined} data-refused={isRefused || undefined}>
      <th scope="row" data-row={index} data-selected={selected ? true : undefined}>
        {number}
      </th>
      {fields.map((field) => {
        const text = cellOf(row, field.at);
        const number = numberBehind(sheet, row, field.at);
        const fault = number !== undefined && !faultOf(field, String(number)) ? "" : faultOf(field, text);
        return (
          <td
            key={field.at}
            className={field.key === titleKey ? "title" : field.type}
            title={fault || (text.length > 45 ? text : undefined)}
            data-row={index}
            data-column={field.at}
            data-selected={(selected && field.at >= selected.left && field.at < selected.right) || undefined}
            data-changed={(saved && cellOf(saved, places[field.at] ?? -1) !== text) || undefined}
            data-found={found?.some(({ column }) => column === field.at) || undefined}
            data-faulty={fault ? true : undefined}
          >
            {text.slice(0, 200).replaceAll("\n", " ↵ ")}
          </td>
        );
      })}
    </tr>
  );
}
