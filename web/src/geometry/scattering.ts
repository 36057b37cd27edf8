/** A place of its own for a piece in a scatter space: the first clear one on a spiral out from where it was dropped. */

import { Lookup } from "./lookup";
import { type Outline, outlineCovers } from "./outline";
import { distance, type Point, type Pose, type Size, turned } from "./pose";
import { tidy } from "./units";

const GOLDEN_ANGLE = 137.5;
const TRIES = 150;
/** Between centres, as a part of the arrival's short side. It halves while the space is too crowded for it. */
const CLEARANCE = 0.8;
const LEAST_CLEARANCE = 0.02;
const CELL = 10;

export class Scatter {
  private readonly taken = new Lookup<Point>(CELL);
  private count = 0;

  constructor(
    private readonly pose: Pose,
    private readonly outline: Outline,
    private readonly heart: Point,
    taken: Iterable<Point>,
  ) {
    for (const point of taken) this.occupy(point);
  }

  take(dropped: Point, size: Size): Point {
    const point = outlineCovers(this.pose, this.outline, dropped) ? dropped : this.heart;
    const widest = Math.min(size.width, size.height) * CLEARANCE;
    for (let clearance = widest; clearance >= LEAST_CLEARANCE; clearance /= 2) {
      const found = this.clearPlace(point, clearance);
      if (found) return this.occupy(found);
    }
    return this.occupy(point);
  }

  private occupy(point: Point): Point {
    this.taken.add(point, point);
    this.count++;
    return point;
  }

  private clearPlace(start: Point, clearance: number): Point | undefined {
    for (let step = 0; step < TRIES; step++) {
      // Each arrival's spiral starts at another angle, or a heap dropped on one point would run out of places.
      const out = turned(clearance * Math.sqrt(step) * 0.7, 0, step * GOLDEN_ANGLE + this.count * 47);
      const point = { x: tidy(start.x + out.x), y: tidy(start.y + out.y) };
      if (!outlineCovers(this.pose, this.outline, point)) continue;
      if (this.taken.near(point, clearance).every((other) => distance(point, other) >= clearance)) return point;
    }
    return undefined;
  }
}
