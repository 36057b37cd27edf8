/** Where the tokens of a card's counters lie, in millimetres from the top left corner of its face. */

import { clamp, type Size } from "../geometry/pose";
import type { CounterView, TokenArea } from "../protocol/wire.generated";

/** Of the card's short edge. */
const BADGE = 0.24;
/** These are parts of a token's size. */
const MARGIN = 0.12;
const ROW_STEP = 0.7;
const BUBBLE = { size: 0.48, out: 0.36 };
/** More than these would be specks, and slow to draw. The bubble or the `+N` still has the count. */
const MOST_IN_A_ROW = 20;
const MOST_IN_AN_AREA = 200;

export interface Count {
  readonly counter: CounterView;
  readonly count: number;
}

/** By its centre. */
export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Token extends Disc {
  readonly counter: CounterView;
  /** Written across it. */
  readonly label: string;
  readonly bubble: Figure | null;
  /** Of its words, if a region says. */
  readonly ink: string | null;
}

export interface Figure extends Disc {
  readonly text: string;
}

/** `reads` is the count that this token speaks for: 0 if another does. */
function tokenAt(disc: Disc, counter: CounterView, reads: number, ink: string | null): Token {
  const { x, y, size } = disc;
  const corner = { x: x + size * BUBBLE.out, y: y - size * BUBBLE.out, size: size * BUBBLE.size };
  const label = reads === 1 && counter.art === null ? counter.label : "";
  return { ...disc, counter, label, bubble: reads > 1 ? { ...corner, text: String(reads) } : null, ink };
}

/** Counters that name the same point are set side by side. Nothing hangs over the card's edge. */
export function anchoredTokens(card: Size, counts: readonly Count[]): Token[] {
  const size = Math.min(card.width, card.height) * BADGE;
  const inset = size * (0.5 + MARGIN);
  const before = new Map<string, number>();
  return counts.flatMap(({ counter, count }) => {
    const { anchor, offset, stacking } = counter;
    const point = `${anchor} ${offset}`;
    const earlier = before.get(point) ?? 0;
    before.set(point, earlier + 1);
    const chips = stacking === "number" ? 1 : Math.min(count, MOST_IN_A_ROW);
    const along = (length: number, part: number, moved: number, runs: boolean, makesWay: boolean) => {
      const room = length - 2 * inset;
      const span = runs ? Math.min(room, (chips - 1) * size * ROW_STEP) : 0;
      const aside = makesWay ? earlier * size * (1 + MARGIN) * (part === 1 ? -1 : 1) : 0;
      const start = inset + clamp(part * room + moved * length + aside - span / 2, 0, room - span);
      return (index: number) => start + (span * index) / Math.max(1, chips - 1);
    };
    const isColumn = stacking === "column";
    const x = along(card.width, partOf(anchor, /left/i, /right/i), offset[0], !isColumn, isColumn);
    const y = along(card.height, partOf(anchor, /top/, /bottom/), offset[1], isColumn, !isColumn);
    // The last one is drawn on top, and so is the right-most of a row and the highest of a column.
    return Array.from({ length: chips }, (_, index) =>
      tokenAt({ x: x(index), y: y(chips - 1 - index), size }, counter, index === chips - 1 ? count : 0, null),
    );
  });
}

const partOf = (anchor: string, near: RegExp, far: RegExp) => (near.test(anchor) ? 0 : far.test(anchor) ? 1 : 0.5);

/** `more` is the `+N` that stands for all that did not fit. */
export function tokensInArea(area: TokenArea, counts: readonly Count[]): { tokens: Token[]; more: Figure | null } {
  const wanted = counts.flatMap(({ counter, count }) =>
    counter.stacking === "number"
      ? [{ counter, count }]
      : Array<Count>(Math.min(count, MOST_IN_AN_AREA + 1)).fill({ counter, count: 1 }),
  );
  if (!wanted.length || !area.width || !area.height) return { tokens: [], more: null };
  const fitting = largestThatFits(area, Math.min(wanted.length, MOST_IN_AN_AREA));
  const size = Math.min(Math.max(fitting, area.smallest), area.largest || Infinity, area.width, area.height);
  const places = (length: number) => Math.floor(length / size + 1e-6);
  const columns = places(area.width);
  const cells = Math.min(wanted.length, columns * places(area.height), MOST_IN_AN_AREA);
  const rows = Math.ceil(cells / columns);
  const cell = (index: number): Disc => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, cells - row * columns);
    const x = area.x + area.width / 2 + ((index % columns) - (inRow - 1) / 2) * size;
    return { x, y: area.y + area.height / 2 + (row - (rows - 1) / 2) * size, size };
  };
  const shown = wanted.slice(0, cells < wanted.length ? cells - 1 : cells);
  const left = total(counts) - total(shown);
  return {
    tokens: shown.map(({ counter, count }, index) => tokenAt(cell(index), counter, count, area.color)),
    more: left ? { ...cell(cells - 1), text: `+${left}` } : null,
  };
}

const total = (counts: readonly Count[]): number => counts.reduce((sum, { count }) => sum + count, 0);

function largestThatFits({ width, height }: Size, count: number): number {
  const inColumns = (columns: number) => Math.min(width / columns, height / Math.ceil(count / columns));
  return Math.max(...Array.from({ length: count }, (_, index) => inColumns(index + 1)));
}
