import { Button } from "react-aria-components";
import { Words } from "./settings";
import type { Rows } from "./useRows";
import type { ColumnFilter } from "./view";

function inWords(header: string, { words, least, most, without = new Set() }: ColumnFilter): string {
  const [first] = without;
  const parts = [
    words && `has “${words}”`,
    least !== undefined && `at least ${least.typed}`,
    most !== undefined && `at most ${most.typed}`,
    without.size > 0 && (without.size > 1 ? `without ${without.size} values` : `not ${first || "empty"}`),
  ];
  return `${header}: ${parts.filter(Boolean).join(", ")}`;
}

/** The sorting and the filters that hold, each with a way to end it. `then` takes the focus from a button that goes. */
export function ViewBar({ rows, then }: { rows: Rows; then: () => void }) {
  const { sheet, view } = rows;
  const headerOf = (column: number) => sheet.columns[sheet.columnIds.indexOf(column)] ?? "";
  const ends = new Map<string, () => void>();
  if (view.sort) {
    const way = view.sort.isDescending ? "descending" : "ascending";
    ends.set(`Sorted by ${headerOf(view.sort.column)}, ${way}`, () => rows.sort(null));
  }
  for (const [column, filter] of view.filters)
    ends.set(inWords(headerOf(column), filter), () => rows.filter(column, {}));
  if (!ends.size) return null;
  const leave = (left: readonly string[]) => {
    for (const [words, end] of ends) if (!left.includes(words)) end();
    then();
  };
  const keep = () => {
    rows.keepOrder();
    then();
  };
  return (
    <section className="view-bar" aria-label="Sorting and filters">
      <Words words={[...ends.keys()]} onChange={leave} />
      {view.sort && !sheet.file.readOnly && (
        <Button className="link" onPress={keep}>
          Keep this order in the file
        </Button>
      )}
    </section>
  );
}
