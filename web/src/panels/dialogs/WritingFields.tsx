/** The inputs of the editor for a sheet, a score pad, a blank card or the felt. */

import type { KeyboardEvent } from "react";
import { Input, Label, TextArea, TextField } from "react-aria-components";
import { scoreIndex, TICK, totalOf, unnumbered } from "../../cards/sheetFields";
import { seatName, seatNumbers } from "../../protocol/roster";
import { MAX_WRITING, type Roster } from "../../protocol/wire.generated";
import { capitalised } from "../../table/menus/kinds";
import type { Writing } from "../../table/stage/overlays";
import { SeatDot } from "../../ui/controls";
import "./writing.css";

interface FieldsProps {
  writing: Writing;
  /** By field, as they read now. */
  texts: readonly string[];
  revise: (index: number, text: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** The boxes of one field share a line. */
export function Fields({ writing, texts, revise, onKeyDown }: FieldsProps) {
  const { fields, slots = [], isOneLine, first = 0 } = writing;
  const holds = (index: number) => slots[index]?.holds ?? "text";
  const groups = new Map<string, number[]>();
  for (const [index, field] of fields.entries()) {
    const name = holds(index) === "text" ? field : unnumbered(field);
    groups.set(name, [...(groups.get(name) ?? []), index]);
  }
  const box = (index: number, label: string) => {
    const shared = { "aria-label": label, autoFocus: index === first, onKeyDown };
    return holds(index) === "tick" ? (
      <input
        key={index}
        {...shared}
        type="checkbox"
        checked={!!texts[index]}
        onChange={({ target }) => revise(index, target.checked ? TICK : "")}
      />
    ) : (
      <Input
        key={index}
        {...shared}
        value={texts[index]}
        onChange={({ target }) => revise(index, target.value.trim())}
      />
    );
  };
  return [...groups].map(([name, indexes]) => {
    const [index = 0] = indexes;
    const label = capitalised(name);
    return holds(index) === "text" ? (
      <TextField
        key={`text ${name}`}
        className="field"
        value={texts[index] ?? ""}
        onChange={(text) => revise(index, text)}
        maxLength={MAX_WRITING}
        autoFocus={index === first}
      >
        <Label>{label}</Label>
        <TextArea
          rows={isOneLine ? 1 : fields.length > 1 ? 2 : 4}
          onKeyDown={onKeyDown}
          onFocus={({ target }) => target.setSelectionRange(target.value.length, target.value.length)}
        />
      </TextField>
    ) : (
      <div key={name} className="field">
        <Label elementType="span">{label}</Label>
        <div className="boxes">{indexes.map((each, at) => box(each, indexes[1] ? `${label} ${at + 1}` : label))}</div>
      </div>
    );
  });
}

export function Scores({ writing, texts, revise, onKeyDown, roster }: FieldsProps & { roster: Roster }) {
  const { rows = [], first = 0 } = writing;
  const seats = seatNumbers(roster);
  return (
    <div className="scores">
      <table>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col">
                <SeatDot seat={seat} /> {seatName(roster, seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={name}>
              <th scope="row">{capitalised(name)}</th>
              {seats.map((seat) => (
                <td key={seat}>
                  <Input
                    aria-label={`${capitalised(name)} of ${seatName(roster, seat)}`}
                    autoFocus={scoreIndex(row, seat) === first}
                    value={texts[scoreIndex(row, seat)]}
                    onChange={({ target }) => revise(scoreIndex(row, seat), target.value.trim())}
                    onFocus={({ target }) => target.select()}
                    onKeyDown={onKeyDown}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {seats.map((seat) => (
              <td key={seat}>{totalOf(texts, seat)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
