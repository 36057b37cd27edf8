/** What can be done to any piece where it lies. The server's table/actions/pieces.py has the same rules. */

import type { Point } from "../../geometry/pose";
import { tidyAngle } from "../../geometry/units";
import type { Picture } from "../../protocol/picture";
import type { Exhaust, Flip, FlipNewTop, Layer, Lock, PieceView, Rotate } from "../../protocol/wire.generated";
import { hostOf } from "../model/attachedCards";
import { type Sketch, need } from "../model/draft";
import { inSpace, isTwoSided, outwardsFrom, spaceOf } from "../model/places";
import { asRuled } from "../model/poses";
import { bottomFirst } from "../model/scene";
import { liftWithRiders } from "../placement/movingRiders";
import { turnOver, UNDERNEATH } from "../placement/ordering";
import { putDown } from "../placement/putDown";
import { grasp, graspUnlocked, graspWhole, unlocked } from "../placement/selection";

export function flip(sketch: Sketch, { pieces }: Flip): void {
  for (const piece of graspUnlocked(sketch, pieces)) {
    if (piece.count || isTwoSided(sketch.now, piece)) turnOver(sketch, sketch.cardsIn([piece]));
  }
}

/** An attachment has its host's angle, so the host stands in for it. */
export function rotate(sketch: Sketch, { pieces, by }: Rotate): void {
  const whole = new Set(graspWhole(sketch, pieces).map((piece) => hostOf(sketch.before, piece) ?? piece));
  for (const piece of takenUpToTurn(sketch, [...whole])) {
    const turn = spaceOf(sketch.now, piece)?.rotate === "follow" ? piece.turn + by : 0;
    sketch.update(piece, { rotation: tidyAngle(piece.rotation + by), turn: tidyAngle(turn) });
  }
}

export function exhaust(sketch: Sketch, { pieces, on }: Exhaust): void {
  for (const piece of takenUpToTurn(sketch, graspWhole(sketch, pieces))) sketch.update(piece, { exhausted: on });
}

export function lock(sketch: Sketch, { pieces, on }: Lock): void {
  for (const piece of graspWhole(sketch, pieces)) sketch.update(piece, { locked: on });
}

export function flipNewTop(sketch: Sketch, { pieces, on }: FlipNewTop): void {
  for (const pile of graspWhole(sketch, pieces)) {
    need(pile.count);
    sketch.update(pile, { flipNewTop: on });
  }
}

export function layer(sketch: Sketch, command: Layer): void {
  const pieces = bottomFirst(sketch.before, grasp(sketch, command.pieces));
  const depth = command.to === "front" ? 0 : UNDERNEATH;
  for (const piece of depth ? pieces.toReversed() : pieces) {
    putDown(sketch, [piece], piece, { depth, pushed: true });
  }
}

/** In the trash or the box. A piece remembers where to come back to. */
export function putAway(sketch: Sketch, ids: readonly number[], where: number): void {
  const pieces = bottomFirst(sketch.before, graspUnlocked(sketch, ids));
  const at = new Map(pieces.map((piece) => [piece.id, publicPosition(sketch.before, piece)]));
  putDown(sketch, pieces, inSpace(where), { at });
}

/** Where it lies; or, behind a veil, where that begins. */
function publicPosition(picture: Picture, piece: PieceView): Point {
  const veiled = outwardsFrom(picture, piece.space).findLast(({ veil }) => veil);
  return veiled ? asRuled(picture).frameOf(veiled) : asRuled(picture).poseOf(piece);
}

function takenUpToTurn(sketch: Sketch, pieces: PieceView[]): readonly PieceView[] {
  return liftWithRiders(sketch, unlocked(pieces)).pieces;
}
