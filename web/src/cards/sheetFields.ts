/** What is written on sheets and score pads. The server's game/schema/sheet_fields.py has the same rules. */

import { type DetailsView, MAX_SEATS } from "../protocol/wire.generated";

export const TICK = "x";

export const isWrittenNumber = (text: string): boolean => /^[-+]?[0-9]{1,9}([.,][0-9]{1,3})?$/.test(text);

/** `Birds#2` is the second box of Birds. */
export const unnumbered = (box: string): string => box.replace(/(.)#\d+$/, "$1");

/** Where a seat's score in a row comes among a pad's fields. */
export const scoreIndex = (row: number, seat: number): number => row * MAX_SEATS + seat - 1;

/** Null while nothing is written in the seat's column. */
export function totalOf(writing: DetailsView["writing"], seat: number): number | null {
  const scores = writing.filter((text, index) => index % MAX_SEATS === seat - 1 && isWrittenNumber(text));
  const thousandths = scores.map((text) => Math.round(Number(text.replace(",", ".")) * 1000));
  return scores.length ? thousandths.reduce((sum, each) => sum + each) / 1000 : null;
}
