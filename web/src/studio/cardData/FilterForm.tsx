import { useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { folded } from "../../catalogue/search";
import { Tick } from "../../ui/inputs";
import { cellOf, type Row } from "../model/sheet";
import { isPercent, numberAt, numberIn, shownNumber } from "./numbers";
import { TextSetting } from "./settings";
import type { Rows } from "./useRows";
import { byText, type ColumnFilter, type Limit } from "./view";

const MOST_LISTED = 100;

/** It takes effect as it is filled in. */
export function FilterForm({ rows, at, onDone }: { rows: Rows; at: number; onDone: () => void }) {
  const { sheet, view } = rows;
  const column = sheet.columnIds[at] ?? 0;
  const filter = view.filters.get(column) ?? {};
  const change = (changes: ColumnFilter) => rows.filter(column, { ...filter, ...changes });
  const values = useMemo(() => {
    const groups = Map.groupBy(sheet.rows, (row) => cellOf(row, at).trim());
    const read = [...groups].map(([value, own]) => [value, own, numberAt(sheet, own[0] as Row, at)] as const);
    return read.sort(([a, , one], [b, , other]) => one - other || byText(a, b));
  }, [sheet, at]);
  /** A bound can be typed as the column shows it, such as 1:30, or as 30 among percentages. */
  const read = (typed: string) => {
    if (values.some(([value]) => isPercent(value))) return numberIn(isPercent(typed) ? typed : `${typed}%`);
    return Number.isNaN(numberIn(typed))
      ? (values.find(([value]) => value === typed.trim())?.[2] ?? NaN)
      : numberIn(typed);
  };
  const sought = folded(filter.words ?? "");
  const listed = values.filter(([value]) => folded(value).includes(sought));
  const tick = (value: string, isTicked: boolean) => {
    const without = new Set(filter.without);
    without[isTicked ? "delete" : "add"](value);
    change({ without });
  };
  return (
    <div className="filter-form">
      <TextSetting label="Contains" value={filter.words} onChange={(words = "") => change({ words })} />
      {values.some(([, , number]) => !Number.isNaN(number)) && (
        <div className="row">
          <Bound label="At least" value={filter.least} read={read} onChange={(least) => change({ least })} />
          <Bound label="At most" value={filter.most} read={read} onChange={(most) => change({ most })} />
        </div>
      )}
      <div className="row">
        <Button className="link" onPress={() => change({ without: new Set() })}>
          Tick all
        </Button>
        <Button className="link" onPress={() => change({ without: new Set(values.map(([value]) => value)) })}>
          Tick none
        </Button>
      </div>
      <ul aria-label="Values">
        {listed.slice(0, MOST_LISTED).map(([value, own]) => (
          <li key={value}>
            <Tick label={value || "(empty)"} value={!filter.without?.has(value)} onChange={(to) => tick(value, to)} />
            <small className="soft">{shownNumber(own.length)}</small>
          </li>
        ))}
        {listed.length > MOST_LISTED && (
          <li className="soft">And {shownNumber(listed.length - MOST_LISTED)} more. Type to find one.</li>
        )}
      </ul>
      <Button className="button primary" onPress={onDone}>
        Done
      </Button>
    </div>
  );
}

interface BoundProps {
  label: string;
  value: Limit | undefined;
  read: (typed: string) => number;
  onChange: (value: Limit | undefined) => void;
}

function Bound({ label, value, read, onChange }: BoundProps) {
  const [text, setText] = useState(value?.typed);
  const change = (typed = "") => {
    setText(typed);
    onChange(Number.isNaN(read(typed)) ? undefined : { typed, number: read(typed) });
  };
  return <TextSetting label={label} value={text} onChange={change} />;
}
