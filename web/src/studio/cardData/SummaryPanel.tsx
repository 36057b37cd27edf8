import { X } from "lucide-react";
import { useMemo } from "react";
import { counted } from "../../text/counted";
import { IconButton } from "../../ui/controls";
import { shownNumber } from "./numbers";
import { summaryOf } from "./summary";
import type { Rows } from "./useRows";

const copiesOf = (count: number) => `${shownNumber(count)} ${count === 1 ? "copy" : "copies"}`;

/** Of the active cell's column, in the rows that are shown. `countAt` is the column of the copies, or -1. */
export function SummaryPanel({ rows, countAt, onClose }: { rows: Rows; countAt: number; onClose: () => void }) {
  const { shown, sheet } = rows;
  const at = rows.selection.active.column;
  const { numbers, bars, ...counts } = useMemo(() => summaryOf(sheet, shown, at, countAt), [sheet, shown, at, countAt]);
  const tallest = Math.max(1, ...bars.map(({ copies }) => copies));
  const figures = numbers ?? { "Different values": shownNumber(counts.different) };
  return (
    <section className="column-summary" aria-label="Summary">
      <div>
        <h2 className="clipped">{sheet.columns[at]}</h2>
        <p className="soft">
          {copiesOf(counts.copies)} in {shown.length < sheet.rows.length && "the "}
          {counted(counts.rows, "row")}
          {shown.length < sheet.rows.length && " shown"}
        </p>
        <dl>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt className="soft">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      <ol aria-label="Copies by value">
        {[...bars.entries()].map(([place, { label, copies }]) => (
          <li key={place} title={`${label}: ${copiesOf(copies)}`} aria-label={`${label}: ${copiesOf(copies)}`}>
            <small>{copies ? shownNumber(copies) : ""}</small>
            <i style={{ height: (copies / tallest) * 72 }} />
            <small className="clipped">{label}</small>
          </li>
        ))}
      </ol>
      <IconButton icon={X} label="Close the summary" onPress={onClose} />
    </section>
  );
}
