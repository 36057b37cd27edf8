/** What can be done to any piece where it lies. The server's table/actions/pieces.py has the same rules. */

import type { Point } from "../../geometry/pose";
import { tidyAngle } from "../../geometry/units";
import type { Picture } from "../../protocol/picture";
import type { Exhaust, Flip, FlipNewTop, Layer, Lock, PieceView, Rotate } from "../../protocol/wire.generated";
import { hostOf } from "../model/attachedCards";
import { type Draft, need } from "../model/draft";
import { inSpace, isTwoSided, outwardsFrom, spaceOf } from "../model/places";
import { asRuled } from "../model/poses";
import { bottomFirst } from "../model/scene";
import { inWholeSteps, offsetOnTheGrid, stepOf, stepped } from "../model/squaring";
import { liftWithRiders } from "../placement/movingRiders";
import { turnOver, UNDERNEATH } from "../placement/ordering";
import { putDown } from "../placement/putDown";
import { grasp, graspUnlocked, graspWhole, unlocked } from "../placement/selection";

export function flip(draft: Draft, { pieces }: Flip): void {
  for (const piece of graspUnlocked(draft, pieces)) {
    if (piece.count || isTwoSided(draft.now, piece)) turnOver(draft, draft.cardsIn([piece]));
  }
}

/** An attachment has its host's angle, so the host stands in for it. */
export function rotate(draft: Draft, { pieces, by }: Rotate): void {
  const whole = new Set(graspWhole(draft, pieces).map((piece) => hostOf(draft.before, piece) ?? piece));
  for (const piece of takenUpToTurn(draft, [...whole])) {
    const space = spaceOf(draft.now, piece);
    const angle = inWholeSteps(by, stepOf(draft.now, piece, space));
    const turn = tidyAngle(space?.rotate === "follow" ? piece.turn + angle : 0);
    const angles = { rotation: tidyAngle(piece.rotation + angle), turn, exhausted: piece.exhausted };
    keepToTheGrid(draft, draft.update(piece, stepped(draft.now, piece, space, angles)));
  }
}

export function exhaust(draft: Draft, { pieces, on }: Exhaust): void {
  for (const piece of takenUpToTurn(draft, graspWhole(draft, pieces)))
    keepToTheGrid(draft, draft.update(piece, { exhausted: on }));
}

export function lock(draft: Draft, { pieces, on }: Lock): void {
  for (const piece of graspWhole(draft, pieces)) draft.update(piece, { locked: on });
}

export function flipNewTop(draft: Draft, { pieces, on }: FlipNewTop): void {
  for (const pile of graspWhole(draft, pieces)) {
    need(pile.count);
    draft.update(pile, { flipNewTop: on });
  }
}

export function layer(draft: Draft, command: Layer): void {
  const pieces = bottomFirst(draft.before, grasp(draft, command.pieces));
  const depth = command.to === "front" ? 0 : UNDERNEATH;
  for (const piece of depth ? pieces.toReversed() : pieces) {
    putDown(draft, [piece], piece, { depth, pushed: true });
  }
}

/** In the trash or the box. A piece remembers where to come back to. */
export function putAway(draft: Draft, ids: readonly number[], where: number): void {
  const pieces = bottomFirst(draft.before, graspUnlocked(draft, ids));
  const at = new Map(pieces.map((piece) => [piece.id, publicPosition(draft.before, piece)]));
  putDown(draft, pieces, inSpace(where), { at });
}

/** Where it lies; or, behind a veil, where that begins. */
function publicPosition(picture: Picture, piece: PieceView): Point {
  const veiled = outwardsFrom(picture, piece.space).findLast(({ veil }) => veil);
  return veiled ? asRuled(picture).frameOf(veiled) : asRuled(picture).poseOf(piece);
}

function keepToTheGrid(draft: Draft, piece: PieceView): void {
  draft.update(piece, { offset: offsetOnTheGrid(draft.now, piece) });
}

function takenUpToTurn(draft: Draft, pieces: PieceView[]): readonly PieceView[] {
  return liftWithRiders(draft, unlocked(pieces)).pieces;
}
