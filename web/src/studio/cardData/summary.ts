/** What a column holds, counted by copies. */

import { cellOf, isFilled, type Row } from "../model/sheet";
import { copiesIn, numberIn, shownNumber } from "./numbers";
import { byText } from "./view";

const MOST_STEPS = 20;
const MOST_WORDS = 12;
const BINS = 10;

export interface Bar {
  readonly label: string;
  readonly copies: number;
}

export interface Summary {
  readonly copies: number;
  readonly rows: number;
  readonly different: number;
  /** If at least half of the copies that have a value have a number. */
  readonly numbers: { mean: number; median: number; least: number; most: number } | null;
  readonly bars: readonly Bar[];
}

type Weighted = readonly (readonly [value: number, copies: number])[];

const total = (all: readonly (readonly [unknown, number])[]) => all.reduce((sum, [, copies]) => sum + copies, 0);

/** `countAt` is the column of the copies, or -1. */
export function summaryOf(rows: readonly Row[], at: number, countAt: number): Summary {
  const [cards, byValue] = [rows.filter(isFilled), new Map<string, number>()];
  for (const row of cards) {
    const [value, copies] = [cellOf(row, at).trim(), copiesIn(cellOf(row, countAt))];
    if (copies) byValue.set(value, (byValue.get(value) ?? 0) + copies);
  }
  const filled = [...byValue].filter(([value]) => value);
  const read = filled.map(([value, copies]) => [numberIn(value), copies] as const);
  const numbers = read.filter(([number]) => !Number.isNaN(number)).sort(([a], [b]) => a - b);
  const isNumeric = numbers.length > 0 && total(numbers) * 2 >= total(filled);
  const words = isNumeric ? filled.filter(([value]) => Number.isNaN(numberIn(value))) : filled;
  const empty = byValue.has("") ? [{ label: "(empty)", copies: byValue.get("") ?? 0 }] : [];
  return {
    copies: total([...byValue]),
    rows: cards.length,
    different: filled.length,
    numbers: isNumeric ? figuresOf(numbers) : null,
    bars: [...(isNumeric ? numberBars(numbers) : []), ...wordBars(words, isNumeric ? 3 : MOST_WORDS), ...empty],
  };
}

function figuresOf(numbers: Weighted) {
  const copies = total(numbers);
  const nth = (place: number) => {
    let passed = 0;
    for (const [number, own] of numbers) {
      passed += own;
      if (passed > place) return number;
    }
    return 0;
  };
  return {
    mean: numbers.reduce((sum, [number, own]) => sum + number * own, 0) / copies,
    median: (nth(Math.floor((copies - 1) / 2)) + nth(Math.floor(copies / 2))) / 2,
    least: nth(0),
    most: nth(copies - 1),
  };
}

/** Evenly spaced, so that a gap in a curve shows as one. */
function numberBars(numbers: Weighted): Bar[] {
  const [least = 0, most = 0] = [numbers[0]?.[0], numbers.at(-1)?.[0]];
  if (least === most || !Number.isFinite(most - least)) return [{ label: shownNumber(least), copies: total(numbers) }];
  const areWhole = numbers.every(([number]) => Number.isInteger(number));
  const rough = (most - least) / BINS;
  const round = [1, 2, 5, 10].map((each) => each * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough);
  const step = areWhole && most - least <= MOST_STEPS ? 1 : (round ?? rough);
  // In binary, 0.3 / 0.1 is just under 3.
  const binOf = (number: number) => Math.floor(number / step + 1e-9);
  const bins = Map.groupBy(numbers, ([number]) => binOf(number) - binOf(least));
  const isExact = numbers.every(([number]) => Math.abs(number / step - binOf(number)) < 1e-9);
  return Array.from({ length: binOf(most) - binOf(least) + 1 }, (_, bin) => {
    const from = (binOf(least) + bin) * step;
    const label = isExact ? shownNumber(from) : `${shownNumber(from)}–${shownNumber(from + step - Number(areWhole))}`;
    return { label, copies: total(bins.get(bin) ?? []) };
  });
}

function wordBars(words: readonly [string, number][], most: number): Bar[] {
  const ranked = words.toSorted(([a, one], [b, other]) => other - one || byText(a, b));
  const bars = ranked.slice(0, most).map(([label, copies]) => ({ label, copies }));
  return ranked.length > most ? [...bars, { label: "(others)", copies: total(ranked.slice(most)) }] : bars;
}
