/** The whole table in small. */

import { stampSide } from "../cards/bitmaps";
import { paintPiece } from "../cards/paintPiece";
import { type Pen, penOf } from "../cards/pen";
import { radians, reach, type Size } from "../geometry/pose";
import type { Picture } from "../protocol/picture";
import { token } from "../styles/tokens";
import { spacesInSight } from "../table/drawing/ground";
import { spaceDrawing } from "../table/drawing/spaceDrawing";
import { reframed, type View } from "../table/layout/camera";
import { FELT_RADIUS } from "../table/layout/seats";
import type { Layout, Sprite } from "../table/layout/sprite";

/** In pixels, as is the smallest mark. */
const LONGEST_SIDE = { least: 96, most: 176 };
const SMALLEST_MARK = 2;
const PART_OF_THE_SCREEN = 0.22;
/** Beyond this many pieces, each is a plain patch of its paper's colour. */
const MOST_PICTURED = 150;

/** The map is a view like any other, of the whole table at the angle that the player has it. */
export function mapView(table: Size, angle: number, screen: Size): View {
  const half = reach(table, angle);
  const wanted = Math.min(screen.width, screen.height) * PART_OF_THE_SCREEN;
  const zoom = Math.max(LONGEST_SIDE.least, Math.min(LONGEST_SIDE.most, wanted)) / (2 * Math.max(half.x, half.y));
  const viewport = { width: Math.round(2 * half.x * zoom), height: Math.round(2 * half.y * zoom) };
  return { x: 0, y: 0, zoom, angle, viewport };
}

export const isOnTheFelt = ({ space }: Sprite): boolean => space?.onTable ?? true;

export function paintMap(canvas: HTMLCanvasElement, view: View, picture: Picture, layout: Layout, now: number): void {
  const { width, height } = view.viewport;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = penOf(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const apart = (paint: (pen: Pen) => void) => {
    pen.save();
    paint(pen);
    pen.restore();
  };

  apart(() => {
    const table = picture.welcome;
    pen.translate(width / 2, height / 2);
    pen.rotate(radians(-view.angle));
    pen.scale(view.zoom, view.zoom);
    pen.roundRect(-table.width / 2, -table.height / 2, table.width, table.height, FELT_RADIUS);
    pen.fillStyle = table.felt;
    pen.fill();
  });
  for (const site of spacesInSight(picture, view, 0)) apart(spaceDrawing(picture, site).paint);

  const pieces = layout.sprites.filter((sprite) => isOnTheFelt(sprite) && !sprite.isBody);
  for (const sprite of pieces) {
    const { side } = sprite;
    const at = reframed(view, sprite, "screen");
    const scale = Math.max(at.scale, SMALLEST_MARK / Math.max(side.face.width, side.face.height));
    apart(() => {
      pen.translate(at.x, at.y);
      pen.rotate(radians(at.rotation));
      pen.scale(scale, scale);
      if (pieces.length <= MOST_PICTURED || side.kind === "annotation") {
        paintPiece(pen, side, now, (_, each) => stampSide(pen, each, scale * devicePixelRatio));
      } else {
        pen.fillStyle = side.face.paper || token("card-edge");
        pen.fillRect(-side.face.width / 2, -side.face.height / 2, side.face.width, side.face.height);
      }
    });
  }
}
