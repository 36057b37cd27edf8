import type { Point } from "../../geometry/pose";
import { fromScreen } from "../layout/camera";
import type { Gesture } from "../stage/gesture";
import type { Stage } from "../stage/stage";

/** The point of the felt that was pressed stays under the pointer. */
export class Panning implements Gesture {
  private readonly anchor: Point;

  constructor(
    private readonly stage: Stage,
    start: Point,
  ) {
    this.anchor = fromScreen(stage.camera.view, start);
    stage.interaction.update({ panning: true });
  }

  move(to: Point): Gesture {
    this.stage.camera.place(this.anchor, to);
    return this;
  }

  release(): void {
    this.cancel();
  }

  cancel(): void {
    this.stage.interaction.update({ panning: false });
  }
}
