/** The numbers in cells, as a designer writes them or a workbook shows them. */

import { cellOf, numberBehind, type Row, type Sheet } from "../model/sheet";

const SHOWN_NUMBER = /^([-+]?)\p{Sc}? ?(-?[\d.,' ]*\d) ?[%\p{Sc}]?$/u;
const THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+$|^-?[1-9]\d{0,2}(\.\d{3}){2,}$/;

/** As in 3, −1, 2,5, 1,200, $2.50 or 33%, which is 0.33. NaN for anything else. */
export function numberIn(cell: string): number {
  const number = digitsIn(cell);
  return isPercent(cell) ? Number((number / 100).toPrecision(15)) : number;
}

export const isPercent = (cell: string): boolean => cell.trimEnd().endsWith("%");

/** What sorting, ranges and summaries go by. */
export const numberAt = (sheet: Sheet, row: Row, at: number): number =>
  numberBehind(sheet, row, at) ?? numberIn(cellOf(row, at));

function digitsIn(cell: string): number {
  const [, sign, written] = SHOWN_NUMBER.exec(cell.trim().replace("−", "-").replace(/\s/g, " ")) ?? [];
  if (written === undefined || /[ '](?!\d{3}\b)/.test(written)) return NaN;
  const digits = written.replace(/[ ']/g, "");
  if (THOUSANDS.test(digits)) return Number(sign + digits.replace(/[.,]/g, ""));
  const hasDecimalComma = digits.lastIndexOf(",") > digits.lastIndexOf(".");
  return Number(sign + (hasDecimalComma ? digits.replaceAll(".", "").replace(",", ".") : digits.replaceAll(",", "")));
}

/** As the game reads a quantity: 3, x3 or 3×, and otherwise one. */
export function copiesIn(cell: string): number {
  const copies = numberIn(cell.normalize("NFKC").replace(/^\s*[x×]|[x×]\s*$/gi, ""));
  return Number.isInteger(copies) && copies >= 0 ? copies : 1;
}

export const shownNumber = (number: number): string => number.toLocaleString("en", { maximumFractionDigits: 2 });
