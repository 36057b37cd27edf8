/** What a tool shows before it is used: the line being drawn, or the piece that a click will place. */

import { paintStroke } from "../../cards/annotation";
import { around, union } from "../../geometry/pose";
import { sideOf } from "../../protocol/picture";
import type { Drawing } from "../drawing/layer";
import { toScreen } from "../layout/camera";
import { type Sprite, standIn } from "../layout/sprite";
import type { Stage } from "../stage/stage";

/** In pixels, so that a line is as fine as the view is close. */
const PEN_WIDTH = 3;

/** In millimetres. */
export const penWidth = (zoom: number): number => Math.min(Math.max(PEN_WIDTH / zoom, 0.3), 8);

export function lineDrawings({ interaction, camera: { view } }: Stage): Drawing[] {
  const { tool, line } = interaction.state;
  if (tool?.kind !== "pen" || !line?.length) return [];
  const points = line.map((point) => toScreen(view, point));
  const width = penWidth(view.zoom) * view.zoom;
  const stroke = points.map(({ x, y }) => [x, y] as const);
  const bounds = points.map((point) => around(point, width)).reduce(union);
  return [{ key: "line", bounds, inputs: [line, view], paint: (pen) => paintStroke(pen, stroke, width, tool.color) }];
}

export function previewSprites(stage: Stage): Sprite[] {
  const { tool, pointer } = stage.interaction.state;
  if (tool?.kind !== "place" || !tool.preview || !pointer || !stage.pointerOnTable) return [];
  const { zoom, angle } = stage.camera.view;
  const at = { frame: "screen", ...pointer, rotation: stage.upright - angle, scale: zoom } as const;
  return [{ ...standIn("preview", sideOf(stage.picture, tool.preview.component, ""), at), lift: 1, pin: pointer }];
}
