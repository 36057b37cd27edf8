/** How carried pieces will lie on a board or by a landing row, for a drag to show before they are let go. */

import { gridOf, type Spot } from "../../geometry/grids";
import type { Pose } from "../../geometry/pose";
import { topCard } from "../../protocol/contents";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import type { Draft } from "../model/draft";
import { hasLandingRules, type RowChoice } from "../model/landingRows";
import { outermost, poseOf } from "../model/poses";

export interface Lying {
  readonly pose: Pose;
  /** Its top card as it will be. None for a piece of which nothing is known. */
  readonly shown: PieceView | undefined;
  readonly space: SpaceOutline;
  readonly spot: Spot | undefined;
}

export interface DropPreview {
  /** By carried piece, from the bottom. */
  readonly lying: ReadonlyMap<number, Lying>;
  /** That of the piece under the pointer. */
  readonly choice: RowChoice | undefined;
}

/** From a draft in which the pieces have been put down. */
export function previewDrop(draft: Draft, lead: PieceView, group: readonly PieceView[]): DropPreview {
  const { before, now, rowChoices } = draft;
  const lying = new Map<number, Lying>();
  for (const piece of group) {
    const landed = outermost(now, draft.current(topCard(before, piece)));
    const space = now.spaces.get(landed.space);
    if (!space || !hasLandingRules(space) || space.arrangement === "bag") continue;
    const spot = space.board ? gridOf(space.board).find(landed.spot) : undefined;
    // Among pieces that this viewer cannot see, neither the count nor the slot is known.
    if (space.listed) lying.set(piece.id, { pose: poseOf(now, landed), shown: topCard(now, landed), space, spot });
  }
  const choice = lying.has(lead.id) ? (rowChoices.get(lead.id) ?? rowChoices.get(topCard(before, lead).id)) : undefined;
  return { lying, choice };
}
