import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type KeyboardEvent, type Ref, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { counted } from "../../text/counted";
import { IconButton } from "../../ui/controls";
import { Tick } from "../../ui/inputs";
import { only, type Spot } from "./blocks";
import { type Found, foundIn, nextTo, withReplaced } from "./finding";
import type { Rows } from "./useRows";

const NOTHING = { text: "", replacement: "", matchesCase: false, isWholeCell: false, columnId: 0 };

export type Finding = ReturnType<typeof useFinding>;

export function useFinding({ shown, sheet }: Rows, isOpen: boolean) {
  const [asked, ask] = useState(NOTHING);
  const column = sheet.columnIds.indexOf(asked.columnId);
  const found = useMemo(
    () => (isOpen ? foundIn(shown, { ...asked, column }, asked.replacement) : []),
    [isOpen, shown, asked, column],
  );
  const byRow = useMemo(() => Map.groupBy(found, ({ id }) => id), [found]);
  return { asked, ask: (change: Partial<typeof asked>) => ask({ ...asked, ...change }), found, byRow };
}

interface Props {
  ref: Ref<HTMLInputElement>;
  rows: Rows;
  finding: Finding;
  onClose: () => void;
}

export function FindBar({ ref, rows, finding: { asked, ask, found }, onClose }: Props) {
  const { sheet, selection } = rows;
  const current = found.find(({ row, column }) => row === selection.active.row && column === selection.active.column);
  const changing = found.filter(({ changes }) => changes);
  const goTo = (spot: Spot | undefined) => spot && rows.select(only({ row: spot.row, column: spot.column }));
  const step = (isBackwards: boolean) => goTo(nextTo(selection.active, found, isBackwards));
  const replace = (cells: readonly Found[]) => {
    if (!cells.length) return;
    rows.change((all) => withReplaced(all, cells));
    rows.tell(`${counted(cells.length, "cell")} changed. Undo takes that back.`);
  };
  const replaceOne = () => {
    step(false);
    replace(current?.changes ? [current] : []);
  };
  const keys = (onEnter: (isShifted: boolean) => void) => (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) onEnter(event.shiftKey);
  };
  const count = `${current ? `${found.indexOf(current) + 1} of ` : ""}${counted(found.length, "cell")}`;
  return (
    <search className="find-bar" aria-label="Find and replace" onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div>
        <input
          ref={ref}
          aria-label="Find"
          placeholder="Find"
          value={asked.text}
          onChange={({ target }) => ask({ text: target.value })}
          onKeyDown={keys(step)}
        />
        <IconButton icon={ChevronUp} label="Find the one before" onPress={() => step(true)} />
        <IconButton icon={ChevronDown} label="Find the next" onPress={() => step(false)} />
        <select
          aria-label="Where to look"
          value={asked.columnId}
          onChange={({ target }) => ask({ columnId: Number(target.value) })}
        >
          <option value={0}>In every column</option>
          {sheet.columnIds.map((id, at) => (
            <option key={id} value={id}>
              In {sheet.columns[at]}
            </option>
          ))}
        </select>
        <Tick label="Match case" value={asked.matchesCase} onChange={(matchesCase) => ask({ matchesCase })} />
        <Tick label="Whole cell" value={asked.isWholeCell} onChange={(isWholeCell) => ask({ isWholeCell })} />
        <IconButton icon={X} label="Close find" onPress={onClose} />
      </div>
      <div>
        {!sheet.file.readOnly && (
          <>
            <input
              aria-label="Replace with"
              placeholder="Replace with"
              value={asked.replacement}
              onChange={({ target }) => ask({ replacement: target.value })}
              onKeyDown={keys(replaceOne)}
            />
            <Button className="button" aria-disabled={!found.length} onPress={replaceOne}>
              Replace
            </Button>
            <Button className="button" aria-disabled={!changing.length} onPress={() => replace(changing)}>
              {changing.length ? `Replace in ${counted(changing.length, "cell")}` : "Replace all"}
            </Button>
          </>
        )}
        <span className="soft" role="status" aria-label="Cells found">
          {asked.text && `${count}${rows.shown.length < sheet.rows.length ? ", in the rows shown" : ""}`}
        </span>
      </div>
    </search>
  );
}
