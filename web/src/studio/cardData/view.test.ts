import { expect, test } from "vitest";
import { newRow, openSheet, type Sheet } from "../model/sheet";
import { foundIn, withReplaced } from "./finding";
import { copiesIn, numberIn } from "./numbers";
import { summaryOf } from "./summary";
import { EVERY_ROW, inOrder, viewOf } from "./view";

const rowsOf = (...lines: string[]) => lines.map((line) => newRow(line.split("|")));
const ABOUT = { name: "", kind: "card", file: "", version: "", keys: [], roles: {}, readOnly: "" };
const sheetOf = (lines: string[], numbers: number[] = []) =>
  openSheet({
    ...ABOUT,
    columns: ["cost", "count"],
    rows: lines.map((line) => line.split("|")),
    numbers: numbers.map((number) => [number]),
  });
const summed = (sheet: Sheet) => summaryOf(sheet, sheet.rows, 0, 1);
const barsOf = (...lines: string[]) => summed(sheetOf(lines)).bars.map(({ label, copies }) => `${label}:${copies}`);

test("a number is read as it is written or shown", () => {
  const cells = ["−1", "+2", "2,5", "1,200", "1.200,5", "1 200", "$2.50", "-$3", "33%", "4 €", ".5"];
  expect(cells.map(numberIn)).toEqual([-1, 2, 2.5, 1200, 1200.5, 1200, 2.5, -3, 0.33, 4, 0.5]);
  expect(["", "X", "1 2", "1.2.3", "2/3", "3 gold"].map(numberIn)).toEqual(Array(6).fill(NaN));
  expect(["x3", "2×", "0", "", "lots"].map(copiesIn)).toEqual([3, 2, 0, 1, 1]);
});

test.each([
  [false, "-1 2 10 a2 A10 X "],
  [true, "10 2 -1 X A10 a2 "],
])("numbers sort by size, before words, and empty cells last", (isDescending, expected) => {
  const sheet = sheetOf(["X", "10", "", "A10", "2", "a2", "-1"]);
  const view = viewOf(sheet, { ...EVERY_ROW, sort: { column: sheet.columnIds[0] ?? 0, isDescending } });
  expect(
    inOrder(sheet.rows, view.order)
      .map(({ cells }) => cells)
      .join(" "),
  ).toBe(expected);
});

test("a summary goes by copies, and shows the gaps in a curve", () => {
  const lines = ["1|3", "4|1", "X|1", "|1", "9|0", "|"];
  const numbers = { Mean: "1.75", Median: "1", Least: "1", Most: "4" };
  expect(summed(sheetOf(lines))).toMatchObject({ copies: 6, rows: 5, numbers });
  expect(barsOf(...lines)).toEqual(["1:3", "2:0", "3:0", "4:1", "X:1", "(empty):1"]);
  expect(barsOf("3", "7", "24")).toEqual(["0–4:1", "5–9:1", "10–14:0", "15–19:0", "20–24:1"]);
  expect(barsOf("Elf|1", "Orc|2", "3|1")).toEqual(["Orc:2", "3:1", "Elf:1"]);
});

test("a summary of formatted cells goes by their numbers, and speaks as the column does", () => {
  expect(summed(sheetOf(["3 VP|2", "1 VP"], [3.25, 1])).numbers).toMatchObject({ Mean: "2.5", Most: "3.25" });
  expect(summed(sheetOf(["33%", "5%"], [1 / 3, 0.05])).numbers).toMatchObject({ Mean: "19.17%", Least: "5%" });
  const { numbers, bars } = summed(sheetOf(["10:00", "1:30|2"], [600 / 86400, 90 / 86400]));
  expect(numbers).toEqual({ Median: "1:30", Least: "1:30", Most: "10:00" });
  expect(bars.map(({ label }) => label)).toEqual(["1:30", "10:00"]);
});

test("both texts of a replacement are taken letter for letter", () => {
  const rows = rowsOf("a.(b A.(B|axb", "a.(b|");
  const replaced = (how: object) => {
    const sought = { text: "a.(b", matchesCase: false, isWholeCell: false, column: -1, ...how };
    return withReplaced(rows, foundIn(rows, sought, "$&\\1")).map(({ cells }) => cells.join("|"));
  };
  expect(replaced({})).toEqual(["$&\\1 $&\\1|axb", "$&\\1|"]);
  expect(replaced({ matchesCase: true })[0]).toBe("$&\\1 A.(B|axb");
  expect(replaced({ isWholeCell: true })).toEqual(["a.(b A.(B|axb", "$&\\1|"]);
  expect(replaced({ column: 1 })).toEqual(["a.(b A.(B|axb", "a.(b|"]);
});
