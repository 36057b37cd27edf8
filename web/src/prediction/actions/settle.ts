/** What the table does by itself at the end of every action. The server's table/actions/settle.py has the same rules. */

import { type Pose, toTable } from "../../geometry/pose";
import { spacesOn } from "../../protocol/contents";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { type Sketch, need } from "../model/draft";
import { inSpace, inside, NOWHERE, type Place, spaceOf } from "../model/places";
import { byLayer } from "../model/scene";
import { canPile, limitOf } from "../placement/acceptance";
import { keepInTheirSlots } from "../placement/attachments";
import { turnDown } from "../placement/facing";
import { bringRiders, noteWhatIsBeneath } from "../placement/movingRiders";
import { asOne, topCardOf } from "../placement/putDown";
import { landAt } from "../placement/targets";

export function settle(sketch: Sketch): void {
  for (const place of sketch.uncovered.values()) turnUpNewTop(sketch, place);
  dissolveShortPiles(sketch);
  spillSpacesOutOfPlay(sketch);
  bringAllRiders(sketch);
  if (keepInTheirSlots(sketch)) bringAllRiders(sketch);
  noteWhatIsBeneath(sketch);
  for (const { place } of sketch.disturbed.values()) {
    const space = spaceOf(sketch.now, place);
    if (space?.listed) need(sketch.count(place) <= limitOf(space));
  }
}

/** A rider can be carried to where its own spaces are out of play. */
function bringAllRiders(sketch: Sketch): void {
  do bringRiders(sketch);
  while (spillSpacesOutOfPlay(sketch));
}

function turnUpNewTop(sketch: Sketch, place: Place): void {
  const { now } = sketch;
  const top = (spaceOf(now, place) ?? now.pieces.get(place.pile))?.flipNewTop && topCardOf(sketch, place);
  if (!top || top.faceUp || top.count || top.locked || sketch.held.has(top.id)) return;
  // A card that this action put there is an arrival, not one that was uncovered.
  if (!sketch.putDown.has(top.id) && (place.pile || !spacesOn(now, top.id).length)) sketch.update(top, { faceUp: true });
}

function dissolveShortPiles(sketch: Sketch): void {
  for (const { place } of [...sketch.disturbed.values()]) dissolveIfShort(sketch, place.pile);
}

/** A pile left with one card is that card. */
function dissolveIfShort(sketch: Sketch, id: number): void {
  const pile = sketch.now.pieces.get(id);
  if (!pile?.count || sketch.count(inside(pile)) > 1) return;
  const { space, z, x, y, rotation, turn, exhausted, locked, on, spot, offset } = pile;
  const [card] = sketch.members(inside(pile));
  if (card) {
    sketch.update(card, { ...inSpace(space), z, x, y, rotation, turn, exhausted, locked, on, spot, offset });
    sketch.heirs.set(id, card.id);
  }
  sketch.remove(pile);
}

/** Returns whether anything was spilled. */
function spillSpacesOutOfPlay(sketch: Sketch): boolean {
  const { now } = sketch;
  for (const id of [...sketch.written]) spillFrom(sketch, id);
  dissolveShortPiles(sketch);
  return sketch.now !== now;
}

/** When a space goes out of play with the piece that bears it, its pieces stay on the table. */
function spillFrom(sketch: Sketch, bearer: number): void {
  for (const space of spacesOn(sketch.now, bearer)) {
    const lapsed = !sketch.inPlay(space);
    const members = [...(lapsed ? sketch.members(inSpace(space.id)) : sketch.listed(inSpace(space.id)))];
    if (members.length && lapsed) {
      const lay = sketch.scene.placed(bearer);
      for (const id of [bearer, ...members.map(({ id }) => id)]) sketch.inMotion.add(id);
      spill(sketch, space, members, lay ? toTable(lay.pose, space) : space);
    }
    for (const { id } of members) spillFrom(sketch, id);
  }
}

/** What lay in a heap becomes one pile where it can. */
function spill(sketch: Sketch, space: SpaceOutline, members: readonly PieceView[], frame: Pose): void {
  const lay = members.map(({ id }) => sketch.scene.placed(id));
  const veiled = space.veil !== 0 || lay.some((placed) => placed?.veil);
  const heaped = !lay.every(Boolean) && canPile(sketch.now, members);
  const centre = toTable(frame, { x: space.heart[0], y: space.heart[1], rotation: 0 });
  const spilled = (heaped ? [asOne(sketch, members)] : members).map((piece, index) => {
    if (veiled) turnDown(sketch, piece);
    const { layer, pose } = lay.at(heaped ? -1 : index) ?? { layer: [piece.z], pose: centre };
    return { layer, pose, piece: sketch.update(piece, inSpace(NOWHERE)) };
  });
  for (const { piece, pose } of spilled.sort(byLayer)) {
    landAt(sketch, piece, pose, { faceUp: veiled ? false : null, angle: pose.rotation });
  }
}
