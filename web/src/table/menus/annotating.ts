/** Taking up and putting down the tools that write, draw, erase and measure. */

import type { Point } from "../../geometry/pose";
import { CONTRASTING, inkFor } from "../stage/inking";
import type { Overlays } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { writeOnTable } from "./writing";

export const INKS = {
  Contrasting: CONTRASTING,
  White: "#ffffff",
  Yellow: "#f2d24b",
  Red: "#ff7a66",
  Blue: "#7cc0ff",
  Black: "#15191a",
};

export function annotate(stage: Stage, annotating: NonNullable<Overlays["annotating"]>): void {
  const { color } = annotating;
  stage.overlays.update({ annotating, placing: null });
  const place = (at: Point) => {
    putToolDown(stage);
    writeOnTable(stage, at, inkFor(color));
  };
  const tools = { pen: { kind: "pen", color }, eraser: { kind: "eraser" }, text: { kind: "place", place } } as const;
  stage.setTool(tools[annotating.with]);
}

export function toggleRuler(stage: Stage): void {
  const isInHand = stage.interaction.state.tool?.kind === "ruler";
  putToolDown(stage);
  if (!isInHand) stage.setTool({ kind: "ruler" });
}

export function togglePen(stage: Stage): void {
  const { annotating } = stage.overlays.state;
  if (annotating?.with === "pen") putToolDown(stage);
  else annotate(stage, { with: "pen", color: annotating?.color ?? INKS.Contrasting });
}

export function putToolDown(stage: Stage): void {
  stage.overlays.update({ annotating: null, placing: null });
  stage.setTool(null);
}
