/** Taking pieces from a space, pile or bowl. The server's table/actions/decks.py has the same rules. A bag's draw waits. */

import { handOf, mayReach } from "../../protocol/contents";
import { kindOf } from "../../protocol/picture";
import type { Deal, Draw, PieceView, SpaceOutline, Split, TakeOut, TurnOver } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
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

const isBowl = ({ now }: Draft, source: Source): boolean => !isSpace(source) && kindOf(now, source) === "bowl";

/** The space whose cards these are, or 0 if they are in a piece. */
export const spaceHolding = (draft: Draft, source: Source): number =>
  isSpace(source) ? source.id : source.count || isBowl(draft, source) ? 0 : source.space;

/** What comes out of a bowl lands beside it, and so do cards in a game without hands. */
export function draw(draft: Draft, command: Draw): void {
  const { before } = draft;
  const source = graspSource(draft, command);
  if (isBowl(draft, source)) {
    takeOut(draft, { ...command, do: "takeOut" });
    return;
  }
  const cards = takenFrom(draft, source, command.count);
  const hand = handOf(before, before.welcome.seat);
  need(before.welcome.seat && cards[0] && hand?.id !== spaceHolding(draft, source));
  if (hand) putDown(draft, cards, inSpace(hand.id));
  else cascade(draft, cards, beside(draft, source, cards[0]));
}

export function takeOut(draft: Draft, { count, at, into, ...command }: TakeOut): void {
  const source = graspSource(draft, command);
  const pieces = takenFrom(draft, source, count);
  need(pieces[0]);
  if (into) {
    need(namedSpace(draft, into).reachable);
    putDown(draft, pieces, inSpace(into));
    return;
  }
  for (const { id } of pieces) draft.inMotion.add(id);
  cascade(draft, pieces, at ? { x: at[0], y: at[1] } : beside(draft, source, pieces[0]));
  need(!isSpace(source) || pieces.some((piece) => draft.current(piece).space !== source.id));
}

/** One card at a time to each target in turn, whoever may reach into them. */
export function deal(draft: Draft, { count = 1, seats = [], into, ...command }: Deal): void {
  const { before } = draft;
  const source = graspSource(draft, command);
  const chosen = new Set(seats.length ? seats : [...before.spaces.values()].map(({ seat }) => seat));
  const hands = [...chosen].sort((a, b) => a - b).flatMap((seat) => handOf(before, seat) ?? []);
  const targets = (into ? [namedSpace(draft, into)] : hands).filter(({ id }) => id !== spaceHolding(draft, source));
  need(targets.length);
  const cards = takenFrom(draft, source, count * targets.length);
  for (const [turn, target] of targets.entries()) {
    const dealt = cards.filter((_, index) => index % targets.length === turn);
    // In a free space, each deal has a point of its own.
    const point = isFree(target) && dealt[0] && clearPoint(draft.now, target, dealt[0]);
    putDown(draft, dealt, inSpace(target.id), { at: new Map(point ? dealt.map(({ id }) => [id, point]) : []) });
  }
}

export function split(draft: Draft, command: Split): void {
  const source = graspSource(draft, command);
  const cards = takenFrom(draft, source, command.count);
  need(cards[0] && (cards.length === 1 || canPile(draft.now, cards)));
  const point = beside(draft, source, cards[0]);
  landAt(draft, asOne(draft, cards.toReversed()), point);
}

export function turnSourceOver(draft: Draft, command: TurnOver): void {
  const source = graspSource(draft, command);
  need(!isBowl(draft, source) && (isSpace(source) || !source.locked));
  turnOver(draft, unlocked(allCards(draft, source)));
}

/** The top card of a stack or pile stands for the whole. */
export function graspSource(draft: Draft, { space: id, pile = 0 }: OnSource): Source {
  const { before } = draft;
  if (id) {
    const space = namedSpace(draft, id);
    need(mayReach(before, id) && space.listed && space.arrangement !== "bag");
    return space;
  }
  const piece = outermost(before, graspOne(draft, pile));
  const around = before.spaces.get(piece.space);
  need(!["annotation", "bag"].includes(kindOf(before, piece)));
  return around?.arrangement === "stack" && !isBowl(draft, piece) ? around : piece;
}

/** Bottom first. */
export const allCards = (draft: Draft, source: Source): PieceView[] =>
  draft.cardsIn(isSpace(source) ? [...draft.members(inSpace(source.id))] : [source]);

/** The top one first. A bowl makes them. */
function takenFrom(draft: Draft, source: Source, count = 1): PieceView[] {
  if (!isSpace(source) && isBowl(draft, source)) {
    const supply = source.details?.inlays[0];
    need(supply);
    return Array.from({ length: count }, () => pieceFrom(draft, source, supply));
  }
  const cards = allCards(draft, source).slice(-count).reverse();
  need(cards.length === count);
  return unlocked(cards);
}
