/** What is under a point of the screen. It goes by where things belong, not by where they are in mid-flight. */

import { strokePasses } from "../../cards/annotation";
import { outlineOfSide } from "../../cards/look";
import { overhangOf } from "../../cards/paintPiece";
import { areaOf, outlineCovers } from "../../geometry/outline";
import { type Bounds, covers, type Point, toLocal, toTable, within } from "../../geometry/pose";
import { frameOf } from "../../prediction/model/poses";
import { handOf, spacesOn } from "../../protocol/contents";
import type { SpaceOutline } from "../../protocol/wire.generated";
import { badgeBounds, hasBadge } from "../drawing/badges";
import { pillBounds } from "../drawing/pill";
import { isBoundless } from "../layout/boardShapes";
import { fromScreen, reframed } from "../layout/camera";
import { STRIP_RISE, trayAt } from "../layout/handStrip";
import { edgeOf, SEAT_ZONE, seatZone } from "../layout/seats";
import type { Sprite } from "../layout/sprite";
import type { Target } from "./interaction";
import { platesOf } from "./namePlates";
import type { Stage } from "./stage";

/** How many pixels from a drawn line still count as on it. */
const LINE_SLACK = 5;

/** The room that a card rises into counts as the card, or it would sink from under the pointer. */
function touchesInStrip(sprite: Sprite, point: Point, rise: number): boolean {
  const { width, height } = sprite.side.face;
  const size = { width: width * sprite.scale, height: height * sprite.scale * (1 + rise) };
  const centre = toTable(sprite, { x: 0, y: (-height * sprite.scale * rise) / 2, rotation: 0 });
  return covers(centre, size, point);
}

function touches(sprite: Sprite, point: Point, zoom: number): boolean {
  const { side } = sprite;
  const { width, height } = side.face;
  const slack = LINE_SLACK / zoom;
  if (Math.max(Math.abs(point.x - sprite.x), Math.abs(point.y - sprite.y)) > width + height + slack) return false;
  const { stroke, size = 0 } = side.details ?? {};
  if (stroke?.length) return strokePasses(stroke, toLocal(sprite, point), size / 2 + slack);
  const scale = sprite.scale * (1 + overhangOf(side));
  const { shape, points } = outlineOfSide(side);
  const scaled = points.map(([x, y]) => [x * scale, y * scale] as const);
  return outlineCovers(sprite, { shape, width: width * scale, height: height * scale, points: scaled }, point);
}

/** A point of the screen, in millimetres from the top left corner of a sprite's face. */
export function pointOnFace(stage: Stage, sprite: Sprite, point: Point): Point {
  const at = reframed(stage.camera.view, sprite, "screen");
  const { x, y } = toLocal(at, point);
  return { x: x / at.scale + sprite.side.face.width / 2, y: y / at.scale + sprite.side.face.height / 2 };
}

/** All that lies on the table at a point of the screen, from the bottom. */
export function spritesAt(stage: Stage, point: Point): Sprite[] {
  const { view } = stage.camera;
  const at = fromScreen(view, point);
  return stage.layout().sprites.filter((each) => touches(each, at, view.zoom));
}

export function targetAt(stage: Stage, point: Point): Target {
  const { view } = stage.camera;
  const strip = stage.strip();
  // A finger raises nothing before it presses, and the room above a card may show another row.
  const rise = stage.touch.state.inUse ? 0 : STRIP_RISE;
  const inHand = strip.sprites.findLast((sprite) => touchesInStrip(sprite, point, rise));
  if (inHand) return { kind: "card", sprite: inHand };
  const tray = trayAt(strip, point);
  if (tray) return { kind: "space", space: tray.space };

  const { sprites } = stage.layout();
  const badged = sprites.findLastIndex(
    (it) => hasBadge(it) && within(badgeBounds(it, reframed(view, it, "screen")), point),
  );
  // A heap's badge is on its body, which comes just before its top card.
  const handled = sprites[sprites[badged]?.isBody ? badged + 1 : badged];
  if (handled) return { kind: "badge", sprite: handled };
  const at = fromScreen(view, point);
  const sprite = sprites.findLast((each) => touches(each, at, view.zoom));
  const spaces = (sprite && !sprite.card ? [] : spacesOn(stage.picture, sprite?.card?.id ?? 0))
    .filter((each) => each.onTable && each.visible && !isBoundless(stage.picture, each))
    .filter((each) => outlineCovers(frameOf(stage.picture, each), each, at))
    .sort((a, b) => b.depth - a.depth || areaOf(a) - areaOf(b));
  // On a face it is the piece that is picked, but for a bag: it shows no pieces that could be.
  const space = sprite ? spaces.find((each) => each.arrangement === "bag") : spaces[0];
  if (space) return { kind: "space", space };
  return sprite ? { kind: "card", sprite } : { kind: "felt" };
}

/** The hand of the seat that is at this point of the screen: its place outside the edge, or else its plate. */
export function handAt(stage: Stage, point: Point): SpaceOutline | undefined {
  const { picture, roster } = stage.client.state;
  const plate = platesOf(stage).find(({ adrift, pill, at }) => adrift && within(pillBounds(pill, at), point));
  if (plate) return handOf(picture, plate.seat);
  const at = fromScreen(stage.camera.view, point);
  if (covers({ x: 0, y: 0, rotation: 0 }, picture.welcome, at)) return undefined;
  return handOf(
    picture,
    roster.seats.findIndex((seat) => covers(seatZone(edgeOf(seat, picture.welcome)), SEAT_ZONE, at)) + 1,
  );
}

/** The cards whose centres are in a box on the screen, in the strip or on the table. */
export function spritesWithin(stage: Stage, box: Bounds, frame: Sprite["frame"]): Sprite[] {
  const { view } = stage.camera;
  if (frame === "table") return stage.layout().sprites.filter((it) => within(box, reframed(view, it, "screen")));
  return stage.strip().sprites.filter((sprite) => sprite.x >= box.left && sprite.x <= box.right);
}
