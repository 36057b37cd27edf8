import { Check, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import { nearestOnTheSides } from "../../../geometry/outline";
import { asOptions, Pick, Segments } from "../../../ui/inputs";
import { regionsOf } from "../../gameFile/board";
import { isKeys, withValue } from "../../gameFile/form";
import { unusedName } from "../../gameFile/names";
import { type Keys, keysOf } from "../../gameFile/schema";
import type { At } from "../../gameFile/track";
import { AddButton, Tool } from "../controls/buttons";
import { type ControlProps, type Design, POINT } from "../controls/design";
import { Row, Settings } from "../controls/Settings";
import { Typed } from "../controls/Typed";
import { BoardDrawing, spotUnder } from "./BoardDrawing";
import { CELL_LOOKS, usePicked } from "./cells";
import { without } from "./Graph";
import { useRenaming } from "./renaming";
import { apart, Corners, Easel, nearestOf, pointOf, reachOf, type SvgPointer, useGround } from "./tracing";

const TOOLS = [
  ["draw", "Draw"],
  ["move", "Pick and move"],
] as const;
const ADVICE = {
  draw: "Click each corner of a region, and then the first again. A click near a neighbour’s border lands on it.",
  move: "Click a region to edit it. Drag a corner to move it in every region that shares it.",
};

const REGION: Design = [
  { looks: { ...CELL_LOOKS, at: { ...POINT, label: "Middle" } } },
  { title: "List of corners", looks: { points: { caption: "none", entry: "corner" } } },
];

function withCornerMoved(grid: Keys, from: At, to: At): Keys {
  const moved = regionsOf(grid).map(([name, corners]) => {
    const [region, points] = [keysOf(grid.regions)[name], corners.map((each) => (apart(each, from) ? each : to))];
    return [name, isKeys(region) ? { ...region, points } : points];
  });
  return Object.fromEntries(moved);
}

/** A map's regions, traced by mouse or picked by keys. */
export function Regions({ slot }: ControlProps) {
  const owner = slot.owner ?? slot;
  const [picked, pick] = usePicked(slot);
  const [tool, setTool] = useState<keyof typeof ADVICE>("draw");
  const [begun, setBegun] = useState<At[]>([]);
  const [pointer, setPointer] = useState<At>();
  const [drag, setDrag] = useState<At>();
  const ground = useGround(owner);
  const grid = keysOf(owner.value);
  const regions = regionsOf(grid);
  const [names, corners] = [regions.map(([name]) => name), regions.flatMap(([, points]) => points)];

  const add = (points: At[]) => {
    const name = unusedName("region", names, "");
    slot.at(name).set({ points });
    setBegun([]);
    pick(name);
  };
  const rename = useRenaming(slot, pick);
  const remove = (name: string) => {
    owner.merge({
      regions: withValue(grid.regions, [name], undefined),
      edges: without(grid, (...ends) => ends.includes(name)),
    });
    pick(undefined);
  };

  /** A corner draws the pointer first, and then a side, so that neighbours meet with no gap. */
  const aimOf = (event: SvgPointer): At => {
    const [at, reach] = [pointOf(event), reachOf(event)];
    const others = drag ? corners.filter((each) => apart(each, drag)) : [...begun, ...corners];
    const onSides = (drag ? [] : regions).map(([, points]): At => {
      const { x, y } = nearestOnTheSides(points, { x: at[0], y: at[1] });
      return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
    });
    return nearestOf(others, at, reach) ?? nearestOf(onSides, at, reach) ?? at;
  };
  const press = (event: SvgPointer) => {
    if (event.button) return;
    if (tool === "draw") {
      const at = aimOf(event);
      if (begun.every((each) => apart(each, at))) setBegun([...begun, at]);
      else if (begun.length > 2) add(begun);
      return;
    }
    const corner = nearestOf(corners, pointOf(event), reachOf(event));
    if (corner) event.currentTarget.setPointerCapture(event.pointerId);
    else pick(spotUnder(event.target));
    setDrag(corner);
    setPointer(undefined);
  };
  const release = () => {
    if (drag && pointer && apart(drag, pointer)) slot.set(withCornerMoved(grid, drag, pointer));
  };
  const shown = drag && pointer ? { ...grid, regions: withCornerMoved(grid, drag, pointer) } : grid;
  const line = tool === "draw" ? [...begun, ...(pointer ? [pointer] : [])] : [];
  const beside = Math.max(0, ...corners.map(([x]) => x));
  const square = [0, 80, 80, 0].map((x, at): At => [beside + x, at < 2 ? -40 : 40]);
  const region = picked !== undefined && names.includes(picked) ? picked : undefined;

  return (
    <>
      <Easel
        advice={ADVICE[tool]}
        tools={
          <>
            <Segments label="What a click does" options={TOOLS} value={tool} onChange={setTool} />
            {line.length > 0 && begun.length > 0 && (
              <Tool icon={Undo2} label="Take back the last corner" onPress={() => setBegun(begun.slice(0, -1))} />
            )}
            {line.length > 2 && begun.length > 2 && (
              <Tool icon={Check} label="Finish this region" onPress={() => add(begun)} />
            )}
          </>
        }
      >
        <BoardDrawing
          grid={shown}
          framed={grid}
          ground={ground}
          kinds={["cells"]}
          chosen={region ? [region] : []}
          onPointerDown={press}
          onPointerMove={(event) => (drag || tool === "draw") && setPointer(aimOf(event))}
          onPointerUp={release}
          onPointerLeave={() => setPointer(undefined)}
          onLostPointerCapture={() => setDrag(undefined)}
        >
          <polyline className="picked" points={String(line)} />
          <Corners points={tool === "draw" ? line : regionsOf(shown).flatMap(([, points]) => points)} />
        </BoardDrawing>
      </Easel>
      <Row label="Region">
        <Pick
          label="Region"
          value={region ?? ""}
          options={[["", "Pick one to edit it"], ...asOptions(names)]}
          onChange={pick}
        />
        <AddButton isSmall label="Add a region" onPress={() => add(square)} />
        {region && <Tool icon={Trash2} label="Remove this region" onPress={() => remove(region)} />}
      </Row>
      {region && (
        <section className="inset" aria-label={`Region ${region}`} key={region}>
          <Row label="Name">
            <Typed label="Name of the region" value={region} onFinish={(text) => rename(region, text.trim())} />
          </Row>
          <Settings slot={slot.at(region)} design={REGION} />
        </section>
      )}
    </>
  );
}
