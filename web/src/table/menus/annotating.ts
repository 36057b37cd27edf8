/** Taking up and putting down the tools that write and draw on the felt. */

import type { Overlays } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { writeOnTable } from "./writing";

export const INKS = { White: "#ffffff", Yellow: "#f2d24b", Red: "#ff7a66", Blue: "#7cc0ff", Black: "#15191a" };

export function annotate(stage: Stage, annotating: NonNullable<Overlays["annotating"]>): void {
  const { color } = annotating;
  stage.overlays.update({ annotating, placing: null });
  stage.setTool(
    annotating.with === "pen"
      ? { kind: "pen", color }
      : {
          kind: "place",
          place: (at) => {
            putToolDown(stage);
            writeOnTable(stage, at, color);
          },
        },
  );
}

export function togglePen(stage: Stage): void {
  const { annotating } = stage.overlays.state;
  if (annotating?.with === "pen") putToolDown(stage);
  else annotate(stage, { with: "pen", color: annotating?.color ?? INKS.White });
}

export function putToolDown(stage: Stage): void {
  stage.overlays.update({ annotating: null, placing: null });
  stage.setTool(null);
}
