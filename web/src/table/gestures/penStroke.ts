import { annotationFace } from "../../cards/annotation";
import { UNKNOWN } from "../../cards/look";
import { around, distance, type Point, union } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import { MAX_STROKE, NO_DETAILS } from "../../protocol/wire.generated";
import { fromScreen } from "../layout/camera";
import { onTable, standIn } from "../layout/sprite";
import { penWidth } from "../render/toolMarks";
import type { Gesture } from "../stage/gesture";
import type { Stage } from "../stage/stage";

/** In pixels. Closer points would add nothing but a tremble. */
const SHORTEST_STEP = 2;

/** The pen is down on the felt. */
export class PenStroke implements Gesture {
  private line: readonly Point[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly color: string,
    start: Point,
  ) {
    this.move(start);
  }

  move(to: Point): Gesture {
    const { view } = this.stage.camera;
    const [last, point] = [this.line.at(-1), fromScreen(view, to)];
    if (last && distance(last, point) * view.zoom < SHORTEST_STEP) return this;
    if (last && this.line.length === MAX_STROKE) {
      this.annotate();
      this.line = [last];
    }
    this.line = [...this.line, point];
    this.stage.interaction.update({ line: this.line });
    return this;
  }

  release(at: Point): void {
    this.move(at);
    this.annotate();
    this.cancel();
  }

  cancel(): void {
    this.stage.interaction.update({ line: null });
  }

  private annotate(): void {
    const { stage, color } = this;
    // A click leaves a dot, which is a line of no length.
    const line = this.line.length > 1 ? this.line : [...this.line, ...this.line];
    const { left, top, right, bottom } = line.map((point) => around(point, 0)).reduce(union);
    const [x, y] = [tidy((left + right) / 2), tidy((top + bottom) / 2)];
    const stroke = line.map((point) => [tidy(point.x - x), tidy(point.y - y)] as const);
    const size = tidy(penWidth(stage.camera.view.zoom));
    const details = { ...NO_DETAILS, stroke, size, color };
    const look = { ...UNKNOWN, kind: "annotation", seen: true, details, face: annotationFace(details) } as const;
    const shown = standIn(`line at ${x} ${y}`, look, onTable({ x, y, rotation: 0 }));
    stage.actShowing({ do: "annotate", at: [x, y], stroke, size, color }, shown);
  }
}
