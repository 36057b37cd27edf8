/** The live values and counters of some cards, as a menu offers them. */

import { nameAt, readable } from "../../cards/marking";
import type { Point } from "../../geometry/pose";
import {
  countOn,
  mayChange,
  regionFor,
  type ValueRule,
  valueOn,
  valueRules,
} from "../../prediction/placement/cardValues";
import { kindOf, type Picture } from "../../protocol/picture";
import type { Command, PieceView } from "../../protocol/wire.generated";
import { raised } from "../layout/handStrip";
import { pointOnFace } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { idsOf } from "./kinds";

export interface CardValue {
  readonly rule: ValueRule;
  /** Those that have it, and of them only the ones that this viewer may change it on, if there are any. */
  readonly cards: readonly PieceView[];
  /** Null where the cards differ, or this viewer is not told. */
  readonly reads: string | null;
  /** There is certainly nothing to reset. */
  readonly untouched: boolean;
  /** Who alone may change it, if this viewer may not. */
  readonly keptFor: string | null;
}

const WHO_MAY = { scripts: "the game", host: "the host", owner: "its owner", anySeat: "a player" };

export const isWritten = (rule: ValueRule): boolean => "kind" in rule && rule.kind === "replace";

/** Any card can have any counter, but only the live values that it shows. */
export function valuesOf(picture: Picture, pieces: readonly PieceView[]): CardValue[] {
  const all = pieces.filter((piece) => kindOf(picture, piece) === "card");
  return valueRules(picture).flatMap((rule) => {
    const { name } = rule;
    const isCounter = "most" in rule;
    const having = all.filter((card) => isCounter || valueOn(card, name) || regionFor(picture, card, name));
    if (!having.length) return [];
    const allowed = having.filter((card) => mayChange(picture, rule, card));
    const cards = allowed.length ? allowed : having;
    const readings = cards.map((card) =>
      isCounter ? countOn(picture, card, rule) : (valueOn(card, name)?.[1] ?? (card.card === null ? undefined : "")),
    );
    const [first, ...others] = new Set(readings.map((each) => (each === undefined ? null : readable(each))));
    const untouched = cards.every((card, index) =>
      isCounter ? readings[index] === 0 : readings[index] !== undefined && !valueOn(card, name)?.[2],
    );
    const keptFor = allowed.length ? null : WHO_MAY[rule.changedBy];
    return [{ rule, cards, reads: others.length ? null : (first ?? null), untouched, keptFor }];
  });
}

/** The name of the one that is drawn under a point of the screen. */
export function nameUnder(stage: Stage, target: Target, at: Point): string | undefined {
  if (target.kind !== "card") return undefined;
  return nameAt(target.sprite.side, pointOnFace(stage, raised(target.sprite), at));
}

/** The card whose values a click there opens. The top of a pile is left to the double-click that draws it. */
export function cardToCount(stage: Stage, target: Target, at: Point): PieceView | undefined {
  if (target.kind !== "card" || target.sprite.heap || !stage.mayHandle(target.sprite.card)) return undefined;
  return nameUnder(stage, target, at) ? target.sprite.card : undefined;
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
