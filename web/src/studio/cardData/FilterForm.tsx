import { useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { folded } from "../../catalogue/search";
import { Tick } from "../../ui/inputs";
import { cellOf } from "../model/sheet";
import { numberIn, shownNumber } from "./numbers";
import { TextSetting } from "./settings";
import type { Rows } from "./useRows";
import { byText, type ColumnFilter } from "./view";

const MOST_LISTED = 100;

/** It takes effect as it is filled in. */
export function FilterForm({ rows, at, onDone }: { rows: Rows; at: number; onDone: () => void }) {
  const { sheet, view } = rows;
  const column = sheet.columnIds[at] ?? 0;
  const filter = view.filters.get(column) ?? {};
  const change = (changes: ColumnFilter) => rows.filter(column, { ...filter, ...changes });
  const values = useMemo(() => {
    const groups = Map.groupBy(sheet.rows, (row) => cellOf(row, at).trim());
    return [...groups].sort(([a], [b]) => numberIn(a) - numberIn(b) || byText(a, b));
  }, [sheet.rows, at]);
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
      {values.some(([value]) => !Number.isNaN(numberIn(value))) && (
        <div className="row">
          <Bound label="At least" value={filter.least} onChange={(least) => change({ least })} />
          <Bound label="At most" value={filter.most} onChange={(most) => change({ most })} />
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

function Bound(props: { label: string; value: number | undefined; onChange: (value: number | undefined) => void }) {
  const [text, setText] = useState(props.value?.toString());
  const change = (typed = "") => {
    setText(typed);
    props.onChange(Number.isNaN(numberIn(typed)) ? undefined : numberIn(typed));
  };
  return <TextSetting label={props.label} value={text} onChange={change} />;
}
