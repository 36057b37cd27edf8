/** Changes to a card's counters and live values. The server's table/placement/card_values.py has the same rules. */

import { NO_MARKS } from "../../cards/marking";
import { clamp } from "../../geometry/pose";
import { kindOf, type Picture, sideOf } from "../../protocol/picture";
import type { Adjust, CounterView, LiveFieldView, MarksView, PieceView } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { spaceOf } from "../model/places";
import { graspUppermost } from "./selection";

export type ValueRule = CounterView | LiveFieldView;
type Value = MarksView["values"][number];

export const valueRules = ({ welcome: { cardRules } }: Picture): ValueRule[] => [
  ...cardRules.live,
  ...cardRules.counters,
];

export const valueRule = (picture: Picture, name: string) => valueRules(picture).find((rule) => rule.name === name);

function isMine(picture: Picture, card: PieceView): boolean {
  const owner = spaceOf(picture, card)?.seat;
  return owner ? owner === picture.welcome.seat : Boolean(card.marks?.yours);
}

export function mayChange(picture: Picture, { changedBy }: ValueRule, card: PieceView): boolean {
  const { host, seat } = picture.welcome;
  if (host || changedBy === "scripts") return changedBy !== "scripts";
  return changedBy === "anySeat" ? seat > 0 : changedBy === "owner" && isMine(picture, card);
}

/** None on a back that shows none, where it may be withheld. */
export function countOn(picture: Picture, card: PieceView, { name, shownOnBacks }: CounterView): number | undefined {
  const space = spaceOf(picture, card);
  const showsNothing = card.pile || space?.arrangement === "stack" || space?.view === "othersOnly";
  const isTold = card.card !== null || (!showsNothing && (shownOnBacks || isMine(picture, card)));
  return card.marks?.counters.find(([each]) => each === name)?.[1] ?? (isTold ? 0 : undefined);
}

export const valueOn = (card: PieceView, name: string): Value | undefined =>
  card.marks?.values.find(([each]) => each === name);

export const regionFor = (picture: Picture, { component, card, state }: PieceView, name: string) =>
  sideOf(picture, component, card, state).face.live.find((region) => region.name === name);

/** A card whose count or printed value is not known waits. */
export function adjustCards(draft: Draft, { pieces, by = 0, to }: Adjust, name: string): void {
  const { now } = draft;
  const rule = valueRule(now, name);
  need(rule && ("most" in rule || rule.kind === "delta"));
  for (const card of graspUppermost(draft, pieces).filter((each) => kindOf(now, each) === "card")) {
    need(mayChange(now, rule, card));
    if ("most" in rule) {
      const old = countOn(now, card, rule);
      if (old !== undefined) setCount(draft, card, name, clamp((to ?? old) + by, 0, rule.most));
      continue;
    }
    const printed = printedOn(now, card, name);
    if (printed === undefined) continue;
    const added = (to ?? addedTo(printed, valueOn(card, name))) + by;
    setValue(draft, card, [name, sumOf(printed, added), Math.sign(added)]);
  }
}

/** No text brings the printed value back. */
export function writeOnCard(draft: Draft, card: PieceView, rule: ValueRule, written: string): void {
  const text = written.trim().replace(/\s+/g, " ");
  const printed = printedOn(draft.now, card, rule.name);
  need(mayChange(draft.now, rule, card) && "kind" in rule && rule.kind === "replace");
  need(card.card !== null || valueOn(card, rule.name));
  const reads = text || printed;
  if (reads !== undefined) setValue(draft, card, [rule.name, reads, text ? 1 : 0]);
}

function printedOn(picture: Picture, card: PieceView, name: string): string | undefined {
  const value = valueOn(card, name);
  if (value && !value[2]) return String(value[1]);
  if (card.card === null) return undefined;
  return regionFor(picture, card, name)?.printed ?? (sideOf(picture, card.component, card.card).blank ? "" : undefined);
}

function addedTo(printed: string, value: Value | undefined): number {
  if (!value?.[2]) return 0;
  const [, reads] = value;
  return typeof reads === "number" ? Math.round(reads - Number(printed)) : Number(/[+-]\d+$/.exec(reads)?.[0] ?? 0);
}

/** Printed 4 and +2 is 6, and printed X and +2 is X+2. */
function sumOf(printed: string, added: number): number | string {
  if (!added) return printed;
  const sum = Number(printed) + added;
  return Number.isFinite(sum) ? Number(sum.toFixed(9)) : `${printed.trim()}${added > 0 ? "+" : ""}${added}`;
}

function setCount(draft: Draft, card: PieceView, name: string, count: number): void {
  const marks = card.marks ?? NO_MARKS;
  const others = marks.counters.filter(([each]) => each !== name);
  draft.update(card, { marks: { ...marks, counters: count ? [...others, [name, count]] : others } });
}

/** In the game's order, so that labelled values do not change places while they wait. */
function setValue(draft: Draft, card: PieceView, value: Value): void {
  const values = draft.now.welcome.cardRules.live
    .map(({ name }) => (name === value[0] ? value : valueOn(card, name)))
    .filter((each): each is Value => each !== undefined && each[1] !== "");
  draft.update(card, { marks: { ...(card.marks ?? NO_MARKS), values } });
}
