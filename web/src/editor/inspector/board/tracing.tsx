/** What the drawings of a map and of a track share: the picture to trace, room to do it in, and corners to drag. */

import { Maximize2, Minimize2 } from "lucide-react";
import { type PointerEvent, type ReactNode, useState } from "react";
import { valueAt } from "../../gameFile/form";
import { keysOf, pairOf } from "../../gameFile/schema";
import type { Slot } from "../../gameFile/slot";
import type { At } from "../../gameFile/track";
import { Tool } from "../controls/buttons";
import { useInspecting } from "../controls/inspecting";
import type { Ground } from "./BoardDrawing";

export type SvgPointer = PointerEvent<SVGSVGElement>;

/** In pixels: how near a press must be to a corner. */
const REACH = 9;

export function pointOf({ currentTarget, clientX, clientY }: SvgPointer): At {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [Math.round(x), Math.round(y)];
}

/** In millimetres. */
export const reachOf = ({ currentTarget }: SvgPointer): number => REACH / (currentTarget.getScreenCTM()?.a || 1);

export const apart = (one: At, other: At): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

export function nearestOf(points: readonly At[], to: At, reach: number): At | undefined {
  return points.filter((each) => apart(each, to) <= reach).sort((a, b) => apart(a, to) - apart(b, to))[0];
}

/** The board's own picture, or else that of the tile in whose middle it lies. */
export function useGround(grid: Slot): Ground | undefined {
  const { game } = useInspecting().form;
  const space = keysOf(grid.within("SpaceSettings")?.value);
  const [top, name = "", , side] = grid.place;
  const isOnATile = top === "components" && !pairOf(space.at)?.some(Boolean) && !grid.get("art");
  const tile = isOnATile ? keysOf(valueAt(game, [top, name])) : undefined;
  const [art, size] = tile ? [side === "back" ? tile.back : tile.art, tile.size] : [grid.get("art"), space.size];
  const sides = pairOf(size);
  return art && sides ? { art: String(art), size: sides } : undefined;
}

/** A drawing with its tools. The panel is narrow for tracing, so it can take most of the window. */
export function Easel({ tools, advice, children }: { tools?: ReactNode; advice: string; children: ReactNode }) {
  const [isLarge, setLarge] = useState(false);
  return (
    <div className="easel" data-large={isLarge || undefined}>
      <div className="easel-tools">
        {tools}
        <Tool
          icon={isLarge ? Minimize2 : Maximize2}
          label={isLarge ? "Make the drawing small again" : "Make the drawing large"}
          onPress={() => setLarge(!isLarge)}
        />
      </div>
      {children}
      <small className="soft">{advice}</small>
    </div>
  );
}

/** Lines of no length, whose round ends are the same size at any scale. */
export function Corners({ points }: { points: readonly At[] }) {
  return <path className="corners" d={points.map(([x, y]) => `M${x} ${y}h0`).join("")} />;
}
