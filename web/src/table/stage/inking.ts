/** What a pen or an eraser touches at a point of the screen, and the colour that a pen leaves there. */

import type { Point } from "../../geometry/pose";
import { KINDS } from "../../protocol/kinds.generated";
import { inkOn, token } from "../../styles/tokens";
import type { Sprite } from "../layout/sprite";
import { pointOnFace, spritesAt } from "./hitTest";
import type { Stage } from "./stage";

/** In place of a colour: whichever of these two shows on what is under the pen. */
export const CONTRASTING = "contrasting";
export const LIGHT_INK = "#ffffff";
export const DARK_INK = "#22335c";

/** The uppermost piece that takes ink. With none, and in the editor, ink goes on the felt. */
export function surfaceAt(stage: Stage, point: Point): Sprite | undefined {
  if (stage.editing) return undefined;
  return spritesAt(stage, point).findLast(({ card, isBody, side }) => card && !isBody && KINDS[side.kind].isPrinted);
}

/** In millimetres from the piece's middle, on its own axes. */
export function pointOnSurface(stage: Stage, surface: Sprite, point: Point): Point {
  const { x, y } = pointOnFace(stage, surface, point);
  return { x: x - surface.side.face.width / 2, y: y - surface.side.face.height / 2 };
}

export function inkFor(chosen: string, surface?: Sprite): string {
  if (chosen !== CONTRASTING) return chosen;
  return surface && inkOn(surface.side.face.paper || LIGHT_INK) === token("plate") ? DARK_INK : LIGHT_INK;
}
