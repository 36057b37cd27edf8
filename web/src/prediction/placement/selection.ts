/** From the handles in a command to the pieces that it acts on. The server's table/placement/selection.py has the same rules. */

import { mayReach, topCard } from "../../protocol/contents";
import { BOX, TRASH } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { hostOf } from "../model/attachedCards";
import { type Draft, need } from "../model/draft";
import { outermost } from "../model/poses";

/** Each piece once. A pile stands for its top card as well. `putAway` is whether in the trash or box; null is either. */
export function grasp({ before }: Draft, ids: readonly number[], putAway: boolean | null = false): PieceView[] {
  const named = new Set(ids);
  need(named.size);
  return [...named].flatMap((id) => {
    const piece = before.pieces.get(id);
    need(piece && mayReach(before, piece.space) && putAway !== ![TRASH, BOX].includes(piece.space));
    need(mayReach(before, (hostOf(before, piece) ?? piece).space));
    return named.has(piece.pile) ? [] : [piece];
  });
}

export function graspOne(draft: Draft, id: number): PieceView {
  const [piece] = grasp(draft, [id]);
  need(piece);
  return piece;
}

/** A pile's top card has no angle or lock of its own, so the pile stands in for it. */
export const graspWhole = (draft: Draft, ids: readonly number[], putAway = false): PieceView[] =>
  grasp(draft, ids, putAway).map((piece) => outermost(draft.before, piece));

/** A pile has no face of its own, so its top card stands in for it. */
export const graspUppermost = (draft: Draft, ids: readonly number[]): PieceView[] =>
  grasp(draft, ids).map((piece) => topCard(draft.before, piece));

export function unlocked(pieces: PieceView[]): PieceView[] {
  need(!pieces.some((piece) => piece.locked));
  return pieces;
}

export const graspUnlocked = (draft: Draft, ids: readonly number[]): PieceView[] => unlocked(grasp(draft, ids));

export function namedSpace({ before }: Draft, id: number): SpaceOutline {
  const space = before.spaces.get(id);
  need(space);
  return space;
}
