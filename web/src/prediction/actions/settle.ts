/** What the table does by itself at the end of every action. The server's table/actions/settle.py has the same rules. */

import { type Pose, toTable } from "../../geometry/pose";
import { spacesOn } from "../../protocol/contents";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { inSpace, inside, NOWHERE, type Place, spaceOf } from "../model/places";
import { byLayer } from "../model/scene";
import { canPile, limitOf } from "../placement/acceptance";
import { keepInTheirSlots } from "../placement/attachments";
import { turnDown } from "../placement/facing";
import { bringRiders, noteWhatIsBeneath } from "../placement/movingRiders";
import { asOne, topCardOf } from "../placement/putDown";
import { landAt } from "../placement/targets";

export function settle(draft: Draft): void {
  for (const place of draft.uncovered.values()) turnUpNewTop(draft, place);
  dissolveShortPiles(draft);
  spillSpacesOutOfPlay(draft);
  bringAllRiders(draft);
  if (keepInTheirSlots(draft)) bringAllRiders(draft);
  noteWhatIsBeneath(draft);
  for (const { place } of draft.disturbed.values()) {
    const space = spaceOf(draft.now, place);
    if (space?.listed) need(draft.count(place) <= limitOf(space));
  }
}

/** A rider can be carried to where its own spaces are out of play. */
function bringAllRiders(draft: Draft): void {
  do bringRiders(draft);
  while (spillSpacesOutOfPlay(draft));
}

function turnUpNewTop(draft: Draft, place: Place): void {
  const { now } = draft;
  const top = (spaceOf(now, place) ?? now.pieces.get(place.pile))?.flipNewTop && topCardOf(draft, place);
  if (!top || top.faceUp || top.count || top.locked || draft.held.has(top.id)) return;
  // A card that this action put there is an arrival, not one that was uncovered.
  if (!draft.putDown.has(top.id) && (place.pile || !spacesOn(now, top.id).length)) draft.update(top, { faceUp: true });
}

function dissolveShortPiles(draft: Draft): void {
  for (const { place } of [...draft.disturbed.values()]) dissolveIfShort(draft, place.pile);
}

/** A pile left with one card is that card. */
function dissolveIfShort(draft: Draft, id: number): void {
  const pile = draft.now.pieces.get(id);
  if (!pile?.count || draft.count(inside(pile)) > 1) return;
  const { space, z, x, y, rotation, turn, exhausted, locked, on, spot, offset } = pile;
  const [card] = draft.members(inside(pile));
  if (card) {
    draft.update(card, { ...inSpace(space), z, x, y, rotation, turn, exhausted, locked, on, spot, offset });
    draft.heirs.set(id, card.id);
  }
  draft.remove(pile);
}

/** Returns whether anything was spilled. */
function spillSpacesOutOfPlay(draft: Draft): boolean {
  const { now } = draft;
  for (const id of [...draft.written]) spillFrom(draft, id);
  dissolveShortPiles(draft);
  return draft.now !== now;
}

/** When a space goes out of play with the piece that bears it, its pieces stay on the table. */
function spillFrom(draft: Draft, bearer: number): void {
  for (const space of spacesOn(draft.now, bearer)) {
    const lapsed = !draft.inPlay(space);
    const members = [...(lapsed ? draft.members(inSpace(space.id)) : draft.listed(inSpace(space.id)))];
    if (members.length && lapsed) {
      const lay = draft.scene.placed(bearer);
      for (const id of [bearer, ...members.map(({ id }) => id)]) draft.inMotion.add(id);
      spill(draft, space, members, lay ? toTable(lay.pose, space) : space);
    }
    for (const { id } of members) spillFrom(draft, id);
  }
}

/** What lay in a heap becomes one pile where it can. */
function spill(draft: Draft, space: SpaceOutline, members: readonly PieceView[], frame: Pose): void {
  const lay = members.map(({ id }) => draft.scene.placed(id));
  const veiled = space.veil !== 0 || lay.some((placed) => placed?.veil);
  const heaped = !lay.every(Boolean) && canPile(draft.now, members);
  const centre = toTable(frame, { x: space.heart[0], y: space.heart[1], rotation: 0 });
  const spilled = (heaped ? [asOne(draft, members)] : members).map((piece, index) => {
    if (veiled) turnDown(draft, piece);
    const { layer, pose } = lay.at(heaped ? -1 : index) ?? { layer: [piece.z], pose: centre };
    return { layer, pose, piece: draft.update(piece, inSpace(NOWHERE)) };
  });
  for (const { piece, pose } of spilled.sort(byLayer)) {
    landAt(draft, piece, pose, { faceUp: veiled ? false : null, angle: pose.rotation });
  }
}
