/** What a column holds, counted by copies. */

import { cellOf, isFilled, numberBehind, type Row, type Sheet } from "../model/sheet";
import { copiesIn, isPercent, numberAt, shownNumber } from "./numbers";
import { byText } from "./view";

const MOST_STEPS = 20;
const MOST_WORDS = 12;
const BINS = 10;
const DATE_OR_TIME = /\d[-:/]\w|\d\.\d+\.\d|\p{L}\.? \d{4}|, \d{4}/u;

export interface Bar {
  readonly label: string;
  readonly copies: number;
}

export interface Summary {
  readonly copies: number;
  readonly rows: number;
  readonly different: number;
  /** If at least half of the copies that have a value have a number. */
  readonly numbers: Readonly<Record<string, string>> | null;
  readonly bars: readonly Bar[];
}

type Weighted = readonly (readonly [value: number, copies: number])[];

const total = (all: readonly (readonly [unknown, number])[]) => all.reduce((sum, [, copies]) => sum + copies, 0);

/** `countAt` is the column of the copies, or -1. */
export function summaryOf(sheet: Sheet, rows: readonly Row[], at: number, countAt: number): Summary {
  const [cards, byValue, byNumber] = [rows.filter(isFilled), new Map<string, number>(), new Map<number, number>()];
  const [texts, numeric] = [new Map<number, string>(), new Set<string>()];
  for (const row of cards) {
    const copies = numberBehind(sheet, row, countAt) ?? copiesIn(cellOf(row, countAt));
    const [value, number] = [cellOf(row, at).trim(), numberAt(sheet, row, at)];
    if (!copies) continue;
    byValue.set(value, (byValue.get(value) ?? 0) + copies);
    if (!value || Number.isNaN(number)) continue;
    byNumber.set(number, (byNumber.get(number) ?? 0) + copies);
    texts.set(number, value);
    numeric.add(value);
  }
  const filled = [...byValue].filter(([value]) => value);
  const numbers = [...byNumber].sort(([a], [b]) => a - b);
  const isNumeric = numbers.length > 0 && total(numbers) * 2 >= total(filled);
  const words = isNumeric ? filled.filter(([value]) => !numeric.has(value)) : filled;
  const curve = isNumeric ? curveOf(numbers, texts) : null;
  const empty = byValue.has("") ? [{ label: "(empty)", copies: byValue.get("") ?? 0 }] : [];
  return {
    copies: total([...byValue]),
    rows: cards.length,
    different: filled.length,
    numbers: curve?.figures ?? null,
    bars: [...(curve?.bars ?? []), ...wordBars(words, isNumeric ? 3 : MOST_WORDS), ...empty],
  };
}

/** In the column's own terms: 33% is not called 0.33, nor a date by its count of days. */
function curveOf(numbers: Weighted, texts: ReadonlyMap<number, string>) {
  const shown = [...texts.values()];
  if (shown.every((text) => DATE_OR_TIME.test(text))) {
    const { Median, Least, Most } = figuresOf(numbers);
    const textUpTo = (most: number) => texts.get(numbers.findLast(([number]) => number <= most)?.[0] ?? most) ?? "";
    const size = Math.ceil(numbers.length / MOST_STEPS);
    const bars = [...Map.groupBy(numbers, (_, place) => Math.floor(place / size)).values()].map((group) => ({
      label: `${texts.get(group[0]?.[0] ?? 0)}${group.length > 1 ? "…" : ""}`,
      copies: total(group),
    }));
    return { figures: { Median: textUpTo(Median), Least: textUpTo(Least), Most: textUpTo(Most) }, bars };
  }
  const [scale, unit] = shown.every(isPercent) ? [100, "%"] : [1, ""];
  const scaled = numbers.map(([number, copies]) => [Number((number * scale).toPrecision(15)), copies] as const);
  const figures = Object.entries(figuresOf(scaled)).map(
    ([name, figure]) => [name, shownNumber(figure) + unit] as const,
  );
  const bars = numberBars(scaled).map(({ label, copies }) => ({ label: label + unit, copies }));
  return { figures: Object.fromEntries(figures), bars };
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
    Mean: numbers.reduce((sum, [number, own]) => sum + number * own, 0) / copies,
    Median: (nth(Math.floor((copies - 1) / 2)) + nth(Math.floor(copies / 2))) / 2,
    Least: nth(0),
    Most: nth(copies - 1),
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
