/** The live values and counters of some cards, as a menu offers them. */

import { readable } from "../../cards/marking";
import { kindOf, type Picture } from "../../connection/picture";
import type { Command, PieceView } from "../../connection/wire.generated";
import { countOn, mayChange, regionFor, type ValueRule, valueOn, valueRules } from "../../prediction/marks";
import { idsOf } from "./kinds";

export interface CardValue {
  readonly rule: ValueRule;
  /** Those that have it. */
  readonly cards: readonly PieceView[];
  /** Null where the cards differ, or this viewer is not told. */
  readonly reads: string | null;
  /** There is certainly nothing to reset. */
  readonly untouched: boolean;
}

export const isWritten = (rule: ValueRule): boolean => "kind" in rule && rule.kind === "replace";

/** Those that this viewer may change. Any card can have any counter, but only the live values that it shows. */
export function valuesOf(picture: Picture, pieces: readonly PieceView[]): CardValue[] {
  const all = pieces.filter((piece) => kindOf(picture, piece) === "card");
  return valueRules(picture).flatMap((rule) => {
    const { name } = rule;
    const isCounter = "most" in rule;
    const cards = all.filter((card) => isCounter || valueOn(card, name) || regionFor(picture, card, name));
    if (!cards.length || !mayChange(picture, rule)) return [];
    const readings = cards.map((card) =>
      isCounter ? countOn(card, name) : (valueOn(card, name)?.[1] ?? (card.card === null ? undefined : "")),
    );
    const [first, ...others] = new Set(readings.map((each) => (each === undefined ? null : readable(each))));
    const untouched = cards.every((card, index) =>
      isCounter ? readings[index] === 0 : readings[index] !== undefined && !valueOn(card, name)?.[2],
    );
    return [{ rule, cards, reads: others.length ? null : (first ?? null), untouched }];
  });
}

export function stepping({ rule, cards }: CardValue, by: number): Command {
  return { do: "adjust", pieces: idsOf(cards), name: rule.name, by };
}

export const writingOver = ({ rule, cards }: CardValue, text: string): Command[] =>
  cards.map(({ id }) => ({ do: "write", piece: id, field: rule.name, text }));

export function resetting(value: CardValue): Command[] {
  const { rule, cards } = value;
  return isWritten(rule) ? writingOver(value, "") : [{ do: "adjust", pieces: idsOf(cards), name: rule.name, to: 0 }];
}
