import { annotationFace, simplified } from "../../cards/annotation";
import { UNKNOWN } from "../../cards/look";
import { around, clamp, distance, type Point, union } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import { MAX_STROKE, NO_DETAILS } from "../../protocol/wire.generated";
import { fromScreen, toScreen } from "../layout/camera";
import { onTable, type Sprite, standIn } from "../layout/sprite";
import type { Gesture } from "../stage/gesture";
import { inkFor, pointOnSurface, surfaceAt } from "../stage/inking";
import type { Stage } from "../stage/stage";

/** In pixels. Closer points would add nothing but a tremble. */
const SHORTEST_STEP = 2;
/** In pixels, so that a line is as fine as the view is close. */
const PEN_WIDTH = 3;
/** In millimetres. */
const LINE = { finest: 0.3, widest: 8 };
/** On a piece, a line is no wider than this part of its short side. */
const WIDEST_ON_A_PIECE = 0.01;

/** The pen is down. Each stretch of its line belongs to what is under it there: a piece, or the felt. */
export class PenStroke implements Gesture {
  /** On the table. */
  private line: readonly Point[] = [];
  private surface: Sprite | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly chosen: string,
    start: Point,
  ) {
    this.surface = surfaceAt(stage, start);
    this.move(start);
  }

  move(to: Point): Gesture {
    const { view } = this.stage.camera;
    const [last, point] = [this.line.at(-1), fromScreen(view, to)];
    if (last && distance(last, point) * view.zoom < SHORTEST_STEP) return this;
    const under = surfaceAt(this.stage, to);
    this.line = [...this.line, point];
    if (last && (under?.key !== this.surface?.key || this.line.length === MAX_STROKE)) {
      this.leave();
      this.line = [last, point];
    }
    this.surface = under;
    this.stage.interaction.update({ line: { points: this.line, color: this.color, size: this.size } });
    return this;
  }

  release(at: Point): void {
    this.move(at);
    this.leave();
    this.cancel();
  }

  cancel(): void {
    this.stage.interaction.update({ line: null });
  }

  private get color(): string {
    return inkFor(this.chosen, this.surface);
  }

  private get size(): number {
    const face = this.surface?.side.face;
    const room = face ? Math.min(face.width, face.height) * WIDEST_ON_A_PIECE : LINE.widest;
    return tidy(clamp(Math.min(PEN_WIDTH / this.stage.camera.view.zoom, room), LINE.finest, LINE.widest));
  }

  private leave(): void {
    const { stage, surface, color, size } = this;
    // A click leaves a dot, which is a line of no length.
    const line = this.line.length > 1 ? this.line : [...this.line, ...this.line];
    if (!surface?.card) {
      this.annotate(line);
      return;
    }
    const points = line.map((point) => pointOnSurface(stage, surface, toScreen(stage.camera.view, point)));
    const stroke = simplified(
      points.map(({ x, y }) => [tidy(x), tidy(y)] as const),
      size / 4,
    );
    stage.client.act({ do: "ink", piece: surface.card.id, stroke, size, color });
  }

  private annotate(line: readonly Point[]): void {
    const { stage, color, size } = this;
    const { left, top, right, bottom } = line.map((point) => around(point, 0)).reduce(union);
    const [x, y] = [tidy((left + right) / 2), tidy((top + bottom) / 2)];
    const stroke = line.map((point) => [tidy(point.x - x), tidy(point.y - y)] as const);
    const details = { ...NO_DETAILS, stroke, size, color };
    const look = { ...UNKNOWN, kind: "annotation", seen: true, details, face: annotationFace(details) } as const;
    const shown = standIn(`line at ${x} ${y}`, look, onTable({ x, y, rotation: 0 }));
    stage.actShowing({ do: "annotate", at: [x, y], stroke, size, color }, shown);
  }
}
