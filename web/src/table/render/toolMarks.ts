/** What a tool shows before it is used: the line being drawn, the ruler, or the piece that a click will place. */

import { paintStroke } from "../../cards/annotation";
import type { Pen } from "../../cards/pen";
import { around, distance, type Point, union } from "../../geometry/pose";
import { sideOf } from "../../protocol/picture";
import { token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { pillDrawing } from "../drawing/pill";
import { toScreen } from "../layout/camera";
import { type Sprite, standIn } from "../layout/sprite";
import type { Stage } from "../stage/stage";

const MILLIMETRES_PER_INCH = 25.4;
/** In pixels. */
const RULER = { width: 2, edge: 5, knob: 9 };

export function lineDrawings({ interaction, camera: { view } }: Stage): Drawing[] {
  const { line } = interaction.state;
  if (!line) return [];
  const points = line.points.map((point) => toScreen(view, point));
  const width = line.size * view.zoom;
  const stroke = points.map(({ x, y }) => [x, y] as const);
  const bounds = points.map((point) => around(point, width)).reduce(union);
  return [{ key: "line", bounds, inputs: [line, view], paint: (pen) => paintStroke(pen, stroke, width, line.color) }];
}

export function rulerReading([from, to]: readonly [Point, Point]): string {
  const length = distance(from, to);
  return `${Math.round(length)} mm · ${(length / MILLIMETRES_PER_INCH).toFixed(1)} in`;
}

export function rulerDrawings({ interaction, camera: { view } }: Stage): Drawing[] {
  const { measured } = interaction.state;
  if (!measured) return [];
  const [from, to] = [toScreen(view, measured[0]), toScreen(view, measured[1])];
  const stroke = [from, to].map(({ x, y }) => [x, y] as const);
  const paint = (pen: Pen) => {
    paintStroke(pen, stroke, RULER.edge, token("plate"));
    paintStroke(pen, stroke, RULER.width, token("accent"));
    for (const end of stroke) paintStroke(pen, [end, end], RULER.knob, token("accent"));
  };
  const pill = { text: rulerReading(measured), size: 13, fill: token("plate") };
  return [
    { key: "ruler", bounds: union(around(from, RULER.knob), around(to, RULER.knob)), inputs: [measured, view], paint },
    pillDrawing("ruler reading", pill, { x: to.x, y: to.y - 2 * RULER.knob }, { x: 0, y: -1 }),
  ];
}

export function previewSprites(stage: Stage): Sprite[] {
  const { tool, pointer } = stage.interaction.state;
  if (tool?.kind !== "place" || !tool.preview || !pointer || !stage.pointerOnTable) return [];
  const { zoom, angle } = stage.camera.view;
  const at = { frame: "screen", ...pointer, rotation: stage.upright - angle, scale: zoom } as const;
  return [{ ...standIn("preview", sideOf(stage.picture, tool.preview.component, ""), at), lift: 1, pin: pointer }];
}
