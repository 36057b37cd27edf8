/** Finding what is near a point without trying everything. */

import type { Point } from "./pose";

/** Things by the square cells that a circle round each one touches. */
export class Lookup<Thing> {
  private readonly cells = new Map<number, Thing[]>();

  constructor(private readonly cell: number) {}

  add(thing: Thing, centre: Point, radius = 0): void {
    for (const key of this.keys(centre, radius)) if (!this.cells.get(key)?.push(thing)) this.cells.set(key, [thing]);
  }

  /** All that may touch this circle, and some that do not. */
  near(centre: Point, radius = 0): Thing[] {
    return [...new Set(this.keys(centre, radius).flatMap((key) => this.cells.get(key) ?? []))];
  }

  private keys({ x, y }: Point, radius: number): number[] {
    const keys = [];
    for (let column = Math.floor((x - radius) / this.cell); column <= Math.floor((x + radius) / this.cell); column++) {
      for (let row = Math.floor((y - radius) / this.cell); row <= Math.floor((y + radius) / this.cell); row++) {
        // Far-off cells that share a key only add candidates.
        keys.push(column * 2 ** 14 + row);
      }
    }
    return keys;
  }
}
