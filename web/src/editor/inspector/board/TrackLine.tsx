import { Undo2 } from "lucide-react";
import { useState } from "react";
import { type Options, Pick } from "../../../ui/inputs";
import { nodesOf } from "../../gameFile/board";
import { keysOf } from "../../gameFile/schema";
import { type At, type Course, courseOf, edgeFor, pointsIn } from "../../gameFile/track";
import { Tool } from "../controls/buttons";
import type { ControlProps } from "../controls/design";
import { Row } from "../controls/Settings";
import { BoardDrawing } from "./BoardDrawing";
import { Corners, Easel, nearestOf, pointOf, reachOf, type SvgPointer, useGround } from "./tracing";

/** How a track runs, and if it is drawn, the line that it follows. */
export function TrackLine({ slot }: ControlProps) {
  const owner = slot.owner ?? slot;
  const [drag, setDrag] = useState<{ index: number; to?: At }>();
  const ground = useGround(owner);
  const grid = keysOf(owner.value);
  const [course, points, spots] = [courseOf(grid), pointsIn(grid.points), nodesOf(grid)];
  const courses: Options<Course> = [
    ["line", grid.loop ? "In a ring" : "In a line"],
    ["winding", "Back and forth"],
    ["edge", "Round an edge"],
    ["drawn", "Along points that I draw"],
  ];

  const choose = (chosen: Course) => {
    const length = Math.max(2, spots.length);
    const [columns, rows] = edgeFor(length);
    const reach = Math.round((ground?.size[0] ?? 400) * 0.4);
    const first = [-reach, reach].map((x): At => [x, 0]);
    const keys = { line: {}, winding: { columns: 10 }, edge: { columns, rows }, drawn: { points: first } }[chosen];
    owner.merge({ length, columns: undefined, rows: undefined, points: undefined, ...keys });
  };
  const press = (event: SvgPointer) => {
    if (event.button) return;
    const point = nearestOf(points, pointOf(event), reachOf(event));
    if (!point) return slot.set([...points, pointOf(event)]);
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ index: points.indexOf(point) });
  };
  const shown = drag?.to ? points.with(drag.index, drag.to) : points;

  return (
    <>
      <Row label="Runs">
        <Pick label="Runs" options={courses} value={course} onChange={choose} />
      </Row>
      {course === "drawn" && (
        <Easel
          advice="Click to carry the line on, and drag a point to move it. The spots are spread along it."
          tools={
            points.length > 2 && (
              <Tool icon={Undo2} label="Remove the last point" onPress={() => slot.set(points.slice(0, -1))} />
            )
          }
        >
          <BoardDrawing
            grid={{ ...grid, points: shown }}
            framed={grid}
            ground={ground}
            kinds={["cells"]}
            chosen={[]}
            aria-label="The track’s line"
            onPointerDown={press}
            onPointerMove={(event) => drag && setDrag({ ...drag, to: pointOf(event) })}
            onPointerUp={() => drag?.to && slot.set(shown)}
            onLostPointerCapture={() => setDrag(undefined)}
          >
            <polyline className="picked line" points={String(grid.loop ? [...shown, shown[0]] : shown)} />
            <Corners points={shown} />
          </BoardDrawing>
        </Easel>
      )}
    </>
  );
}
