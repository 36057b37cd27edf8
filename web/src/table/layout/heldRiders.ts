/** Where the pieces are that go along with held ones, be they in this player's grip or in another's. */

import { carried, type Pose } from "../../geometry/pose";
import { attachedTo } from "../../prediction/model/attachedCards";
import { poseOf } from "../../prediction/model/poses";
import { runsOn, takeUp } from "../../prediction/model/riders";
import { piecesNamed } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";

export interface HeldRider extends Pose {
  /** It rests on another piece that moves, is attached to one, or lies in a space on one. */
  readonly riding: boolean;
}

/** From where the gripped pieces are: where each piece in motion is, those included, and each only once. */
export function heldRiders(picture: Picture, gripped: ReadonlyMap<number, Pose>, othersHold: ReadonlySet<number>) {
  const poses = new Map<number, HeldRider>([...gripped].map(([id, pose]) => [id, { ...pose, riding: false }]));
  const pieces = piecesNamed(picture, gripped.keys());
  const runs = runsOn(picture, pieces, othersHold);
  for (const [above, bringer] of runs) {
    const [own, from, to] = [poseOf(picture, above), poseOf(picture, bringer), gripped.get(bringer.id)];
    if (!to) continue;
    const rotation = own.rotation + to.rotation - from.rotation;
    poses.set(above.id, { x: own.x + to.x - from.x, y: own.y + to.y - from.y, rotation, riding: false });
  }
  for (const { base, start, riders } of takeUp(picture, [...pieces, ...runs.keys()], othersHold).loads) {
    const to = poses.get(base);
    if (!to) continue;
    const from = poseOf(picture, start.piece);
    for (const rider of piecesNamed(picture, riders.keys())) {
      poses.set(rider.id, { ...carried(poseOf(picture, rider), from, to), riding: true });
    }
  }
  for (const host of piecesNamed(picture, poses.keys())) {
    const to = poses.get(host.id);
    for (const card of attachedTo(picture, host.id)) {
      if (!to || othersHold.has(card.id)) continue;
      poses.set(card.id, { ...carried(poseOf(picture, card), poseOf(picture, host), to), riding: true });
    }
  }
  return poses;
}
