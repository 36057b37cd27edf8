/** From the handles in a command to the pieces that it acts on. The server's table/placement/selection.py has the same rules. */

import { mayReach, topCard } from "../../protocol/contents";
import { BOX, TRASH } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { hostOf } from "../model/attachedCards";
import { type Sketch, need } from "../model/draft";
import { outermost } from "../model/poses";

/** Each piece once. A pile stands for its top card as well. `putAway` is whether in the trash or box; null is either. */
export function grasp({ before }: Sketch, ids: readonly number[], putAway: boolean | null = false): PieceView[] {
  const named = new Set(ids);
  need(named.size);
  return [...named].flatMap((id) => {
    const piece = before.pieces.get(id);
    need(piece && mayReach(before, piece.space) && putAway !== ![TRASH, BOX].includes(piece.space));
    need(mayReach(before, (hostOf(before, piece) ?? piece).space));
    return named.has(piece.pile) ? [] : [piece];
  });
}

export function graspOne(sketch: Sketch, id: number): PieceView {
  const [piece] = grasp(sketch, [id]);
  need(piece);
  return piece;
}

/** A pile's top card has no angle or lock of its own, so the pile stands in for it. */
export const graspWhole = (sketch: Sketch, ids: readonly number[], putAway = false): PieceView[] =>
  grasp(sketch, ids, putAway).map((piece) => outermost(sketch.before, piece));

/** A pile has no face of its own, so its top card stands in for it. */
export const graspUppermost = (sketch: Sketch, ids: readonly number[]): PieceView[] =>
  grasp(sketch, ids).map((piece) => topCard(sketch.before, piece));

export function unlocked(pieces: PieceView[]): PieceView[] {
  need(!pieces.some((piece) => piece.locked));
  return pieces;
}

export const graspUnlocked = (sketch: Sketch, ids: readonly number[]): PieceView[] => unlocked(grasp(sketch, ids));

export function namedSpace({ before }: Sketch, id: number): SpaceOutline {
  const space = before.spaces.get(id);
  need(space);
  return space;
}
