/** Taking pieces from a space, pile or bowl. The server's table/actions/decks.py has the same rules. A bag's draw waits. */

import { handOf, mayReach } from "../../protocol/contents";
import { kindOf } from "../../protocol/picture";
import type { Deal, Draw, PieceView, SpaceOutline, Split, TakeOut, TurnOver } from "../../protocol/wire.generated";
import { type Sketch, need } from "../model/draft";
import { inSpace } from "../model/places";
import { isFree, outermost } from "../model/poses";
import { canPile } from "../placement/acceptance";
import { pieceFrom } from "../placement/containers";
import { turnOver } from "../placement/ordering";
import { asOne, putDown } from "../placement/putDown";
import { graspOne, namedSpace, unlocked } from "../placement/selection";
import { beside, cascade, clearPoint, landAt } from "../placement/targets";

type Source = SpaceOutline | PieceView;
type OnSource = Pick<Draw, "space" | "pile">;

const isSpace = (source: Source): source is SpaceOutline => "arrangement" in source;

const isBowl = ({ now }: Sketch, source: Source): boolean => !isSpace(source) && kindOf(now, source) === "bowl";

/** The space whose cards these are, or 0 if they are in a piece. */
export const spaceHolding = (sketch: Sketch, source: Source): number =>
  isSpace(source) ? source.id : source.count || isBowl(sketch, source) ? 0 : source.space;

/** What comes out of a bowl lands beside it, and so do cards in a game without hands. */
export function draw(sketch: Sketch, command: Draw): void {
  const { before } = sketch;
  const source = graspSource(sketch, command);
  if (isBowl(sketch, source)) {
    takeOut(sketch, { ...command, do: "takeOut" });
    return;
  }
  const cards = takenFrom(sketch, source, command.count);
  const hand = handOf(before, before.welcome.seat);
  need(before.welcome.seat && cards[0] && hand?.id !== spaceHolding(sketch, source));
  if (hand) putDown(sketch, cards, inSpace(hand.id));
  else cascade(sketch, cards, beside(sketch, source, cards[0]));
}

export function takeOut(sketch: Sketch, { count, at, into, ...command }: TakeOut): void {
  const source = graspSource(sketch, command);
  const pieces = takenFrom(sketch, source, count);
  need(pieces[0]);
  if (into) {
    need(namedSpace(sketch, into).reachable);
    putDown(sketch, pieces, inSpace(into));
    return;
  }
  for (const { id } of pieces) sketch.inMotion.add(id);
  cascade(sketch, pieces, at ? { x: at[0], y: at[1] } : beside(sketch, source, pieces[0]));
  need(!isSpace(source) || pieces.some((piece) => sketch.current(piece).space !== source.id));
}

/** One card at a time to each target in turn, whoever may reach into them. */
export function deal(sketch: Sketch, { count = 1, seats = [], into, ...command }: Deal): void {
  const { before } = sketch;
  const source = graspSource(sketch, command);
  const chosen = new Set(seats.length ? seats : [...before.spaces.values()].map(({ seat }) => seat));
  const hands = [...chosen].sort((a, b) => a - b).flatMap((seat) => handOf(before, seat) ?? []);
  const targets = (into ? [namedSpace(sketch, into)] : hands).filter(({ id }) => id !== spaceHolding(sketch, source));
  need(targets.length);
  const cards = takenFrom(sketch, source, count * targets.length);
  for (const [turn, target] of targets.entries()) {
    const dealt = cards.filter((_, index) => index % targets.length === turn);
    // In a free space, each deal has a point of its own.
    const point = isFree(target) && dealt[0] && clearPoint(sketch.now, target, dealt[0]);
    putDown(sketch, dealt, inSpace(target.id), { at: new Map(point ? dealt.map(({ id }) => [id, point]) : []) });
  }
}

export function split(sketch: Sketch, command: Split): void {
  const source = graspSource(sketch, command);
  const cards = takenFrom(sketch, source, command.count);
  need(cards[0] && (cards.length === 1 || canPile(sketch.now, cards)));
  const point = beside(sketch, source, cards[0]);
  landAt(sketch, asOne(sketch, cards.toReversed()), point);
}

export function turnSourceOver(sketch: Sketch, command: TurnOver): void {
  const source = graspSource(sketch, command);
  need(!isBowl(sketch, source) && (isSpace(source) || !source.locked));
  turnOver(sketch, unlocked(allCards(sketch, source)));
}

/** The top card of a stack or pile stands for the whole. */
export function graspSource(sketch: Sketch, { space: id, pile = 0 }: OnSource): Source {
  const { before } = sketch;
  if (id) {
    const space = namedSpace(sketch, id);
    need(mayReach(before, id) && space.listed && space.arrangement !== "bag");
    return space;
  }
  const piece = outermost(before, graspOne(sketch, pile));
  const around = before.spaces.get(piece.space);
  need(!["annotation", "bag"].includes(kindOf(before, piece)));
  return around?.arrangement === "stack" && !isBowl(sketch, piece) ? around : piece;
}

/** Bottom first. */
export const allCards = (sketch: Sketch, source: Source): PieceView[] =>
  sketch.cardsIn(isSpace(source) ? [...sketch.members(inSpace(source.id))] : [source]);

/** The top one first. A bowl makes them. */
function takenFrom(sketch: Sketch, source: Source, count = 1): PieceView[] {
  if (!isSpace(source) && isBowl(sketch, source)) {
    const supply = source.details?.inlays[0];
    need(supply);
    return Array.from({ length: count }, () => pieceFrom(sketch, source, supply));
  }
  const cards = allCards(sketch, source).slice(-count).reverse();
  need(cards.length === count);
  return unlocked(cards);
}
