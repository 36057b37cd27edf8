import type { Point } from "../../geometry/pose";
import { fromScreen } from "../layout/camera";
import type { Gesture } from "../stage/gesture";
import type { Stage } from "../stage/stage";

/** The ruler is being drawn out. It stays where it is let go, until the next one or another tool. */
export class Measuring implements Gesture {
  private readonly from: Point;

  constructor(
    private readonly stage: Stage,
    start: Point,
  ) {
    this.from = fromScreen(stage.camera.view, start);
    this.cancel();
  }

  move(to: Point): Gesture {
    this.stage.interaction.update({ measured: [this.from, fromScreen(this.stage.camera.view, to)] });
    return this;
  }

  release(): void {}

  cancel(): void {
    this.stage.interaction.update({ measured: null });
  }
}
