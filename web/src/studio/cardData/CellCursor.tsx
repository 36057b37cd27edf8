/**
 * The outline on the active cell. It is a text area that always has the grid's focus, so that typing, accents, input
 * methods and the clipboard all work as the browser has them.
 */

import {
  type ClipboardEvent,
  type KeyboardEvent,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { folded } from "../../catalogue/search";
import { cellOf, type Row } from "../model/sheet";
import { boundsOf, copied, filling, only, parseBlock, type Spot } from "./blocks";
import { type Field, wordsOf } from "./fields";
import type { Rows } from "./useRows";

const MOST_SUGGESTED = 8;

export interface Cursor {
  edit(): void;
  /** Keeps what is being typed, and takes the focus. */
  finish(): void;
}

interface Props {
  ref: Ref<Cursor>;
  rows: Rows;
  field: Field;
  box: { top: number; left: number; width: number };
  /** How many rows are in sight. */
  page: number;
  /** For the field that holds the art. */
  pictures: readonly string[];
  onKeyboard: () => void;
  onOpenColumn: (at: number) => void;
}

interface Typing {
  readonly text: string;
  /** Begun by typing over the cell, so the arrows go on to other cells. */
  readonly isQuick: boolean;
  readonly suggestion: number;
}

export function CellCursor({ ref, rows, field, box, page, pictures, onKeyboard, onOpenColumn }: Props) {
  const { sheet, shown, selection } = rows;
  const { active } = selection;
  const area = useRef<HTMLTextAreaElement>(null);
  const [typing, setTyping] = useState<Typing | null>(null);
  const text = cellOf(shown[active.row], active.column);
  const isLocked = sheet.file.readOnly !== "";
  useLayoutEffect(() => {
    rows.noteTyping(typing !== null);
    return () => rows.noteTyping(false);
  });

  const offered =
    typing && field.type === "select" ? wordsOf(field, sheet) : pictures.map((p) => p.replace(/^art\//, ""));
  const sought = typing?.text === text ? "" : folded(typing?.text ?? "");
  const suggestions = typing ? offered.filter((word) => folded(word).includes(sought)).slice(0, MOST_SUGGESTED) : [];

  const edit = () => {
    if (isLocked) return;
    flushSync(() => setTyping({ text, isQuick: false, suggestion: -1 }));
    area.current?.setSelectionRange(text.length, text.length);
  };
  const keep = (value = typing?.text) => {
    if (value !== undefined && value !== text) rows.write(active, [[value]]);
    setTyping(null);
  };
  const finish = () => {
    keep();
    area.current?.focus({ preventScroll: true });
  };
  useImperativeHandle(ref, () => ({ edit, finish }));

  const move = (event: KeyboardEvent): boolean => {
    const extending = event.shiftKey && event.key !== "Tab" && event.key !== "Enter";
    const to = destination(event, extending ? selection.reach : active, page);
    if (!to) return false;
    // At the end of a row, Tab leaves the grid.
    if (event.key === "Tab" && !typing && rows.inside(to).column === active.column) return false;
    rows.select(extending ? { active, reach: rows.inside(to) } : only(rows.inside(to)));
    return true;
  };

  const whileTyping = (event: KeyboardEvent<HTMLTextAreaElement>, now: Typing): boolean => {
    const { key, currentTarget: input } = event;
    if (key === "Escape") setTyping(null);
    else if (key === "Enter" && (event.altKey || event.shiftKey)) {
      input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
      setTyping({ ...now, text: input.value, isQuick: false });
    } else if (suggestions.length && (key === "ArrowDown" || key === "ArrowUp")) {
      const next = now.suggestion + (key === "ArrowDown" ? 1 : -1);
      setTyping({ ...now, suggestion: Math.max(-1, Math.min(next, suggestions.length - 1)) });
    } else if (key === "Enter" || key === "Tab" || (now.isQuick && key.startsWith("Arrow") && !event.shiftKey)) {
      keep(suggestions[now.suggestion]);
      move(event);
    } else return false;
    return true;
  };

  const clear = () => rows.write(cornerOf(rows), filling(selection, ""));
  const atRest = (event: KeyboardEvent): boolean => {
    const everything = { active: { row: 0, column: 0 }, reach: rows.inside({ row: Infinity, column: Infinity }) };
    const plain = { enter: edit, f2: edit, delete: clear, backspace: clear, escape: () => rows.select(only(active)) };
    const withControl = {
      z: event.shiftKey ? rows.redo : rows.undo,
      y: rows.redo,
      a: () => rows.select(everything),
      d: rows.duplicate,
      enter: rows.add,
      delete: rows.remove,
      backspace: rows.remove,
    };
    const withAlt = event.shiftKey
      ? {
          arrowleft: () => rows.moveColumn(active.column, active.column - 1),
          arrowright: () => rows.moveColumn(active.column, active.column + 1),
        }
      : { arrowdown: () => onOpenColumn(active.column) };
    const actions: Partial<Record<string, () => void>> =
      event.ctrlKey || event.metaKey ? withControl : event.altKey ? withAlt : plain;
    const action = actions[event.key.toLowerCase()];
    action?.();
    return action ? true : move(event);
  };

  const onClipboard = (event: ClipboardEvent) => {
    if (typing) return;
    event.preventDefault();
    if (event.type !== "paste") {
      event.clipboardData.setData("text/plain", copied(shown, selection));
      if (event.type === "cut") clear();
      return;
    }
    const pasted = event.clipboardData.getData("text/plain");
    if (!pasted || isLocked) return;
    const [block, corner] = [parseBlock(pasted), cornerOf(rows)];
    const [firstRow = []] = block;
    if (block.length === 1 && firstRow.length === 1) return rows.write(corner, filling(selection, firstRow[0] ?? ""));
    const reach = { row: corner.row + block.length - 1, column: corner.column + firstRow.length - 1 };
    rows.select({ active: corner, reach });
    rows.write(corner, block);
  };

  return (
    <div className="cell-cursor" style={{ top: box.top, left: box.left, minWidth: box.width }}>
      <textarea
        ref={area}
        rows={1}
        aria-label={`${sheet.columns[active.column]}, row ${sheet.rows.indexOf(shown[active.row] as Row) + 1 || 1}`}
        aria-description={typing ? undefined : text || "Empty"}
        placeholder={typing ? "" : text}
        data-typing={typing ? true : undefined}
        style={{ minWidth: box.width, maxWidth: typing ? Math.max(box.width, 380) : box.width }}
        spellCheck={typing !== null && field.type !== "number"}
        readOnly={isLocked}
        value={typing?.text ?? ""}
        onChange={({ target }) => setTyping({ isQuick: true, ...typing, text: target.value, suggestion: -1 })}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (!(typing ? whileTyping(event, typing) : atRest(event))) return;
          event.preventDefault();
          onKeyboard();
        }}
        onBlur={() => keep()}
        onCopy={onClipboard}
        onCut={onClipboard}
        onPaste={onClipboard}
      />
      {suggestions.length > 0 && (
        <div className="menu" role="listbox" aria-label="Suggestions">
          {suggestions.map((word, index) => (
            <div
              key={word}
              role="option"
              tabIndex={-1}
              className="menu-item"
              aria-selected={index === typing?.suggestion}
              onMouseDown={(event) => {
                event.preventDefault();
                keep(word);
              }}
            >
              <span className="clipped">{word}</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

function cornerOf({ selection }: Rows): Spot {
  const { top, left } = boundsOf(selection);
  return { row: top, column: left };
}

/** It may lie outside the grid. */
function destination(event: KeyboardEvent, { row, column }: Spot, page: number): Spot | undefined {
  const isFar = event.ctrlKey || event.metaKey;
  const [step, onward] = [isFar ? Infinity : 1, event.shiftKey ? -1 : 1];
  const moves: Record<string, [number, number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [isFar ? -Infinity : 0, -Infinity],
    End: [isFar ? Infinity : 0, Infinity],
    Tab: [0, onward],
    Enter: [1, 0],
  };
  const by = moves[event.key];
  return by && { row: row + by[0], column: column + by[1] };
}
