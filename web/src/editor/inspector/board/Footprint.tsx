import { wordsOf } from "../../gameFile/schema";
import { Check } from "../controls/controls";
import type { ControlProps } from "../controls/design";

const FIRST = ["XX", "X."];
const MOST_CELLS = 12;
const FEWEST_SHOWN = 5;

const upTo = (length: number) => Array.from({ length }, (_, at) => at);

/** With no empty row or column at its edges. */
function written(cells: readonly (readonly [number, number])[]): string[] | undefined {
  if (!cells.length) return undefined;
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const mark = (x: number, y: number) => (cells.some((cell) => cell[0] === x && cell[1] === y) ? "X" : ".");
  const row = (y: number) => upTo(Math.max(...xs) - left + 1).map((x) => mark(left + x, top + y));
  return upTo(Math.max(...ys) - top + 1).map((y) => row(y).join(""));
}

/** The cells that a tile covers, each ticked in a small grid. */
export function Footprint({ slot, label }: ControlProps) {
  const rows = wordsOf(slot.value);
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "X" ? [[x, y] as const] : [])));
  // A spare line all round lets it grow any way.
  const shown = (span: number) => upTo(Math.min(MOST_CELLS + 1, Math.max(FEWEST_SHOWN, span + 2))).map((at) => at - 1);
  const across = shown(Math.max(0, ...rows.map(({ length }) => length)));
  const toggle = (x: number, y: number) => {
    const others = cells.filter((cell) => cell[0] !== x || cell[1] !== y);
    slot.set(written(others.length < cells.length ? others : [...cells, [x, y]]));
  };
  return (
    <>
      <Check label={label} value={rows.length > 0} onChange={(on) => slot.set(on ? FIRST : undefined)} />
      {rows.length > 0 && (
        <div className="footprint" style={{ gridTemplateColumns: `repeat(${across.length}, auto)` }}>
          {shown(rows.length).flatMap((y) =>
            across.map((x) => (
              <input
                key={`${x},${y}`}
                type="checkbox"
                aria-label={`Covers column ${x + 1}, row ${y + 1}`}
                checked={rows[y]?.[x] === "X"}
                onChange={() => toggle(x, y)}
              />
            )),
          )}
        </div>
      )}
    </>
  );
}
