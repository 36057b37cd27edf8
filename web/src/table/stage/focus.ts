/** Where the keyboard's focus is on the canvas. While there is one, it stands in for the pointer. */

import { extentOf } from "../../geometry/outline";
import { around, type Bounds, middleOf, overlap, type Point, reach, type Size } from "../../geometry/pose";
import { token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { fromScreen, reframed } from "../layout/camera";
import { stripHeight } from "../layout/handStrip";
import { HELD_ROOM } from "../layout/seats";
import { type Placement, spacePlace, spritesOf } from "../layout/sprite";
import { targetAt } from "./hitTest";
import type { Focused, Target } from "./interaction";
import type { Stage } from "./stage";

/** In pixels. */
const RING_GAP = 5;
const VIEW_MARGIN = 16;
/** Another seat's hand, in millimetres before it is scaled down. */
const HELD: Size = { width: HELD_ROOM * 1.9, height: 100 };

export interface Aim {
  readonly target: Target;
  /** On the screen. */
  readonly at: Point;
}

interface Found {
  readonly target: Target;
  readonly box: Bounds | null;
  readonly inStrip: boolean;
}

function find(stage: Stage, { piece = 0, space: id = 0 }: Focused): Found {
  const boxOf = (placed: Placement, size: Size) => {
    const at = reframed(stage.camera.view, placed, "screen");
    const half = reach(size, at.rotation);
    return around(at, half.x * at.scale, half.y * at.scale);
  };
  const drawn = spritesOf(stage.strip(), piece).at(-1) ?? spritesOf(stage.layout(), piece).at(-1);
  if (drawn) {
    // The top card of a pile has a row of its own, where it is meant and not the pile.
    const sprite = drawn.heap?.pile && drawn.card?.id === piece ? { ...drawn, heap: undefined } : drawn;
    const box = boxOf(sprite, sprite.side.face);
    return { target: { kind: "card", sprite }, box, inStrip: sprite.frame === "screen" };
  }
  const space = stage.picture.spaces.get(id || (stage.picture.pieces.get(piece)?.space ?? 0));
  if (!space) return { target: { kind: "felt" }, box: null, inStrip: false };
  const tray = stage.strip().trays.find((each) => each.space.id === space.id);
  const place = stage.layout().places.get(spacePlace(space.id));
  const box = tray ?? (place ? boxOf(place, space.onTable ? extentOf(space) : HELD) : null);
  return { target: { kind: "space", space }, box, inStrip: tray !== undefined };
}

/** What a key acts on when nothing is selected. */
export function aimOf(stage: Stage): Aim | null {
  const { focus, pointer } = stage.interaction.state;
  if (!focus) return pointer && { target: targetAt(stage, pointer), at: pointer };
  const { target, box } = find(stage, focus);
  return { target, at: middleOf(box ?? clearPart(stage)) };
}

function clearPart({ camera, picture }: Stage): Bounds {
  const { viewport } = camera.view;
  const bottom = viewport.height - stripHeight(picture, viewport);
  return { left: 0, top: 0, right: viewport.width, bottom };
}

/** Pans only if part of it is out of sight or under the page's own panels. */
export function bringIntoView(stage: Stage, focus: Focused): void {
  const { box, inStrip } = find(stage, focus);
  if (!box || inStrip) return;
  const room = clearPart(stage);
  const { view } = stage.camera;
  const inside = box.left >= 0 && box.top >= 0 && box.right <= room.right && box.bottom <= room.bottom;
  const middle = middleOf(box);
  if (inside && !stage.coveredAreas.some((covered) => overlap(covered, around(middle, VIEW_MARGIN)))) return;
  const fits = Math.min(room.right / (box.right - box.left), room.bottom / (box.bottom - box.top));
  stage.camera.place(fromScreen(view, middle), middleOf(room), view.zoom * Math.min(1, fits * 0.9), true);
}

/** Light on dark, and dashed, so that it shows on any felt and is not taken for a selection. */
export function focusDrawings(stage: Stage): Drawing[] {
  const { focus } = stage.interaction.state;
  const box = focus && find(stage, focus).box;
  if (!box) return [];
  const [width, height] = [box.right - box.left + 2 * RING_GAP, box.bottom - box.top + 2 * RING_GAP];
  const paint: Drawing["paint"] = (pen) => {
    pen.beginPath();
    pen.roundRect(box.left - RING_GAP, box.top - RING_GAP, width, height, 10);
    pen.lineWidth = 7;
    pen.strokeStyle = token("plate");
    pen.stroke();
    pen.setLineDash([10, 5]);
    pen.lineWidth = 3;
    pen.strokeStyle = token("on-table");
    pen.stroke();
  };
  const bounds = around(middleOf(box), width / 2 + 5, height / 2 + 5);
  return [{ key: "focus", bounds, inputs: [box.left, box.top, width, height], paint }];
}
