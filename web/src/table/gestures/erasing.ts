import { strokePasses } from "../../cards/annotation";
import { distance, type Point } from "../../geometry/pose";
import type { Gesture } from "../stage/gesture";
import { spritesAt } from "../stage/hitTest";
import { pointOnSurface, surfaceAt } from "../stage/inking";
import type { Stage } from "../stage/stage";

/** In pixels. */
const REACH = 6;

/** The eraser is down. It takes each whole line that it touches, from a piece or from the felt. */
export class Erasing implements Gesture {
  constructor(
    private readonly stage: Stage,
    private last: Point,
  ) {
    this.rub(last);
  }

  move(to: Point): Gesture {
    const from = this.last;
    const steps = Math.ceil(distance(from, to) / REACH);
    for (let step = 1; step <= steps; step++) {
      this.rub({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    }
    this.last = to;
    return this;
  }

  release(at: Point): void {
    this.move(at);
  }

  cancel(): void {}

  private rub(at: Point): void {
    const { stage } = this;
    const surface = surfaceAt(stage, at);
    if (surface?.card) {
      const [point, reach] = [pointOnSurface(stage, surface, at), REACH / stage.camera.view.zoom];
      const lines = (stage.picture.pieces.get(surface.card.id)?.details?.ink ?? [])
        .filter(({ stroke, size }) => strokePasses(stroke, point, size / 2 + reach))
        .map(({ number }) => number);
      if (lines.length) stage.client.act({ do: "erase", piece: surface.card.id, lines });
      return;
    }
    const pieces = spritesAt(stage, at).flatMap(({ card }) =>
      card?.details?.stroke.length && !card.locked ? [card.id] : [],
    );
    if (pieces.length) stage.client.act({ do: "trash", pieces });
  }
}
