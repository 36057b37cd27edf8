/** The sprites of pieces that are in someone's grip. */

import { backOf, type Look, lookOf } from "../../cards/look";
import { type Pose, turned } from "../../geometry/pose";
import { bottomFirst } from "../../prediction/model/scene";
import { piecesNamed } from "../../protocol/contents";
import { componentOf } from "../../protocol/picture";
import { seatsOf } from "../../protocol/roster";
import { seatColor } from "../../styles/tokens";
import { cardHeight } from "../layout/handStrip";
import { type HeldRider, heldRiders } from "../layout/heldRiders";
import { onTable, type Sprite, spritesOf, standIn } from "../layout/sprite";
import { type Carry, dropPreviewOf } from "../stage/interaction";
import type { Stage } from "../stage/stage";

/** Cards held together are set off by this many millimetres, so that it shows there are several. */
const STAGGER = 3;
const MOST_STAGGERED = 5;

const staggerOf = (index: number): number => Math.min(index, MOST_STAGGERED) * STAGGER;

/** From the bottom. */
function spritesInTow(stage: Stage, poses: ReadonlyMap<number, HeldRider>): [Sprite, HeldRider][] {
  return bottomFirst(stage.picture, piecesNamed(stage.picture, poses.keys())).flatMap(({ id }) => {
    const pose = poses.get(id);
    return pose ? spritesOf(stage.layout(), id).map((sprite): [Sprite, HeldRider] => [sprite, pose]) : [];
  });
}

/** This player's own. They are placed on the screen, where they stay under the pointer whatever the camera does. */
export function carriedSprites(stage: Stage, carry: Carry): Sprite[] {
  const { held, pointer, destination, angles } = carry;
  const { picture, camera, client } = stage;
  const inStrip = destination.kind === "strip";
  const gathered = destination.kind === "table" && destination.gathered;
  const tallest = Math.max(1, ...held.flatMap(({ sprites }) => sprites.map(({ side }) => side.face.height)));
  const scale = inStrip ? Math.min(destination.scale, cardHeight(camera.view.viewport) / tallest) : camera.view.zoom;
  const hanging = (sprite: Sprite, pose: Pose, riding = false): Sprite => {
    const { x, y } = turned(pose.x * scale, pose.y * scale, -camera.view.angle);
    const at = { x: pointer.x + x, y: pointer.y + y, rotation: pose.rotation - camera.view.angle, scale };
    const side = riding ? sprite.side : sideHeld(stage, sprite, carry);
    return { ...sprite, ...at, side, frame: "screen", lift: 1, riding, pin: pointer };
  };
  if (carry.drawnOut) {
    const at = { x: 0, y: 0, rotation: inStrip ? camera.view.angle : 0 };
    return [hanging(carry.drawnOut, at)];
  }

  const gripped = new Map<number, Pose>();
  for (const [index, each] of held.entries()) {
    const { x, y } = inStrip ? { x: 0, y: 0 } : (gathered && held[0]) || each;
    const stagger = turned(gathered || inStrip ? staggerOf(index) : 0, 0, camera.view.angle);
    const rotation = inStrip ? camera.view.angle : (angles[index] ?? each.rotation);
    gripped.set(each.piece.id, { x: x + stagger.x, y: y + stagger.y, rotation });
  }
  const poses = heldRiders(picture, gripped, client.presence.held);
  // What rides a card is left on the table when the card goes to a hand.
  const lifted = spritesInTow(stage, poses).filter(([, { riding }]) => !riding || destination.kind === "table");
  const fromStrip = held
    .toSorted((a, b) => a.piece.z - b.piece.z)
    .flatMap(({ piece, sprites }) => {
      const pose = gripped.get(piece.id);
      // The game may have been revised since it was picked up.
      const side = lookOf(picture, picture.pieces.get(piece.id) ?? piece);
      const fresh = (sprite: Sprite) => (sprite.side.seen && side.seen ? { ...sprite, side } : sprite);
      return pose ? sprites.filter(({ frame }) => frame === "screen").map((it) => hanging(fresh(it), pose)) : [];
    });
  return [...lifted.map(([sprite, pose]) => hanging(sprite, pose, pose.riding)), ...fromStrip];
}

function sideHeld({ picture }: Stage, { card, side, heap, isBody }: Sprite, carry: Carry): Look {
  const lying = dropPreviewOf(carry)?.lying;
  const shown = (lying?.get(card?.id ?? 0) ?? lying?.get(heap?.pile?.id ?? 0))?.shown;
  // A state that a landing row gives shows in the hand, which may well be covering the preview.
  if (shown?.card != null && !isBody && shown.state !== card?.state) return lookOf(picture, shown);
  const turnedDown = carry.faceUp === false && card && componentOf(picture, card.component).twoSided;
  return turnedDown ? backOf(picture, card.component, card.back) : side;
}

export function ghostSprites(stage: Stage): Sprite[] {
  const { presence, state } = stage.client;
  const { picture } = stage;
  const mine = stage.interaction.state.carry?.ids ?? [];
  return [...presence.holds].flatMap(([person, ghosts]) => {
    const pointer = presence.pointers.get(person);
    if (!pointer) return [];
    const ring = seatColor(seatsOf(state.roster, person)[0] ?? 0);
    const gripped = new Map<number, Pose>();
    const unknown: Sprite[] = [];
    for (const [index, { piece, component, dx, dy, rotation }] of ghosts.entries()) {
      const pose = { x: pointer.x + dx + (piece ? 0 : staggerOf(index)), y: pointer.y + dy, rotation };
      if (spritesOf(stage.layout(), piece).length) gripped.set(piece, pose);
      else unknown.push(standIn(`ghost ${index} of ${person}`, backOf(picture, component), onTable(pose)));
    }
    const othersHold = new Set([...mine, ...[...presence.held].filter((id) => !gripped.has(id))]);
    const known = spritesInTow(stage, heldRiders(picture, gripped, othersHold)).map(
      ([sprite, pose]): Sprite => ({ ...sprite, ...onTable(pose), riding: pose.riding }),
    );
    return [...known, ...unknown].map((it) => ({ ...it, lift: 1, ring: it.riding || it.isBody ? undefined : ring }));
  });
}
