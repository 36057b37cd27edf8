/** What lies under the pieces: the felt, and the spaces on it. */

import { artVersion } from "../../cards/artTiles";
import { paintArt } from "../../cards/paintArt";
import type { Pen } from "../../cards/pen";
import { around, type Bounds, overlap, radians, reach, type Size } from "../../geometry/pose";
import { spacesOn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { Welcome } from "../../protocol/wire.generated";
import { inkOn, token } from "../../styles/tokens";
import { isBoundless } from "../layout/boardShapes";
import { reframed, screenBounds, toScreen, type View } from "../layout/camera";
import { FELT_RADIUS, RAIL } from "../layout/seats";
import { type Layout, onTable, type Sprite } from "../layout/sprite";
import { badgeBounds } from "./badges";
import type { Drawing } from "./layer";
import { litFloorDrawing, type Sited, spaceBounds, spaceDrawing } from "./spaceDrawing";
import { labelDrawings } from "./spaceLabels";

/** In pixels. A space just out of sight can still have its label in sight. */
const LABEL_REACH = 120;
const SCREEN_MARGIN = 4;

/** Which space a drag will land in, and which the pointer is over. 0 for none. */
export interface Attention {
  readonly lit: number;
  readonly pointed: number;
}

/** The spaces of the table itself that are in sight, the outermost first. */
export function spacesInSight(picture: Picture, view: View, lit: number): Sited[] {
  const ink = inkOn(picture.welcome.felt);
  const depthOf = ({ space }: Sited) => (isBoundless(picture, space) ? -1 : space.depth);
  return spacesOn(picture, 0)
    .filter((space) => space.onTable && (space.visible || space.id === lit))
    .map((space) => ({ space, at: reframed(view, onTable(space), "screen"), ink }))
    .filter(({ space, at }) => overlap(spaceBounds(space, at, LABEL_REACH), screenBounds(view)))
    .sort((a, b) => depthOf(a) - depthOf(b));
}

/** In millimetres. Smaller tiles come and go too often for labels to make way for them. */
const SMALLEST_MAT = 100;

function isObstacle({ side, space, card }: Sprite): boolean {
  if (side.kind === "annotation") return Boolean(side.details?.writing.length);
  const isMat = side.kind === "tile" && Math.min(side.face.width, side.face.height) >= SMALLEST_MAT;
  return !space && (isMat || Boolean(card?.locked));
}

/** What labels keep off, on the screen: words written on the felt, the mats and locked pieces on it, and stacks' counts. */
export function obstaclesOn({ sprites }: Layout, view: View): Bounds[] {
  const bodies = sprites.filter(isObstacle).map((sprite) => {
    const { x, y } = reach(sprite.side.face, sprite.rotation - view.angle);
    return around(toScreen(view, sprite), x * view.zoom, y * view.zoom);
  });
  const counts = sprites
    .filter((sprite) => sprite.isBody && !sprite.heap?.pile)
    .map((sprite) => badgeBounds(sprite, reframed(view, sprite, "screen")));
  return [...bodies, ...counts].filter((box) => overlap(box, screenBounds(view)));
}

/** What would be off the screen to left and right, were the table in its middle. It goes with the table, so that labels
 * stay put while the view is panned. */
export function marginsBeside(table: Size, view: View): Bounds[] {
  const { x, y } = reach(table, -view.angle);
  const middle = toScreen(view, { x: 0, y: 0 });
  const half = Math.max((x + RAIL) * view.zoom, view.viewport.width / 2 - SCREEN_MARGIN) + LABEL_REACH;
  return [-half, half].map((across) =>
    around({ x: middle.x + across, y: middle.y }, LABEL_REACH, y * view.zoom + LABEL_REACH),
  );
}

/** All of some spaces that goes under their pieces. */
export function floorDrawings(
  picture: Picture,
  sites: readonly Sited[],
  { lit, pointed }: Attention,
  obstacles: readonly Bounds[] = [],
): Drawing[] {
  const visible = sites.filter(({ space }) => space.visible);
  const named = visible.filter(({ space }) => !isBoundless(picture, space));
  // On a board it is the spot that lights up.
  const washed = sites.filter(({ space }) => space.id === lit && !space.board);
  return [
    ...visible.filter(({ space }) => !space.drawOver).map((site) => spaceDrawing(picture, site)),
    ...washed.map(({ space, at }) => litFloorDrawing(space, at)),
    ...labelDrawings(picture, named, lit || pointed, obstacles),
  ];
}

/** And all that goes over them. */
export function canopyDrawings(picture: Picture, sites: readonly Sited[]): Drawing[] {
  return sites.filter(({ space }) => space.visible && space.drawOver).map((site) => spaceDrawing(picture, site));
}

function traceRectangle(pen: Pen, { width, height }: Size, radius: number, grownBy = 0): void {
  pen.beginPath();
  pen.roundRect(
    -width / 2 - grownBy,
    -height / 2 - grownBy,
    width + 2 * grownBy,
    height + 2 * grownBy,
    radius + grownBy,
  );
}

export function feltDrawing(table: Welcome, view: View): Drawing {
  return {
    key: "felt",
    bounds: screenBounds(view),
    inputs: [view, table, table.art && artVersion(table.art)],
    paint(pen) {
      const { x, y } = toScreen(view, { x: 0, y: 0 });
      pen.translate(x, y);
      pen.rotate(radians(-view.angle));
      pen.scale(view.zoom, view.zoom);
      const band = (grownBy: number, width: number, color: string) => {
        traceRectangle(pen, table, FELT_RADIUS, grownBy);
        pen.lineWidth = width;
        pen.strokeStyle = color;
        pen.stroke();
      };
      // Nested faint bands make soft shadows at a fraction of the cost of a blur.
      for (const width of [8, 18, 30, 44]) band(RAIL, width, "rgb(0 0 0 / 7%)");
      traceRectangle(pen, table, FELT_RADIUS);
      pen.fillStyle = table.felt;
      pen.fill();
      if (table.art) {
        const { width, height } = table;
        pen.save();
        pen.clip();
        paintArt(pen, table.art, { x: -width / 2, y: -height / 2, width, height });
        pen.restore();
      }
      const light = pen.createRadialGradient(0, 0, 0, 0, 0, Math.hypot(table.width, table.height) / 2);
      light.addColorStop(0, "rgb(255 255 255 / 9%)");
      light.addColorStop(0.5, "rgb(128 128 128 / 2%)");
      light.addColorStop(1, "rgb(0 0 0 / 24%)");
      pen.fillStyle = light;
      pen.fill();
      for (const width of [5, 11, 19]) band(0, width, "rgb(0 0 0 / 8%)");
      band(RAIL / 2, RAIL, token("rail"));
      band(RAIL - 1, 2, token("rail-light"));
    },
  };
}
