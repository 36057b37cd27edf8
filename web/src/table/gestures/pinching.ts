import { distance, type Point } from "../../geometry/pose";
import { type Camera, fromScreen } from "../layout/camera";

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Two fingers zoom and pan together. */
export class Pinching {
  private readonly anchor: Point;
  private readonly zoomPerPixel: number;

  constructor(
    private readonly camera: Camera,
    one: Point,
    other: Point,
  ) {
    this.anchor = fromScreen(camera.view, between(one, other));
    this.zoomPerPixel = camera.view.zoom / Math.max(1, distance(one, other));
  }

  move(one: Point, other: Point): void {
    this.camera.place(this.anchor, between(one, other), this.zoomPerPixel * distance(one, other));
  }
}
