/** The tool bar's tools, with their keys. */

import {
  Circle,
  Crosshair,
  Grid3x3,
  Hexagon,
  LayoutGrid,
  type LucideIcon,
  MousePointer2,
  PenTool,
  Ruler,
  Square,
} from "lucide-react";
import { type EditTool, SELECTING } from "./session";
import { SHAPES, type Stamp } from "./stamps";

export interface ToolEntry {
  readonly label: string;
  readonly key: string;
  readonly icon: LucideIcon;
  readonly tool: EditTool;
}

const drawing = (stamp: Stamp, key: string, icon: LucideIcon): ToolEntry => ({
  label: stamp.label,
  key,
  icon,
  tool: { kind: "draw", stamp },
});

export const POINTING_TOOLS: readonly ToolEntry[] = [
  { label: "Select", key: "V", icon: MousePointer2, tool: SELECTING },
  { label: "Ruler", key: "M", icon: Ruler, tool: { kind: "ruler" } },
];

export const DRAWING_TOOLS: readonly ToolEntry[] = [
  drawing(SHAPES.rectangle, "R", Square),
  drawing(SHAPES.ellipse, "O", Circle),
  drawing(SHAPES.hexagon, "H", Hexagon),
  drawing(SHAPES.polygon, "P", PenTool),
  drawing(SHAPES.point, "N", Crosshair),
  drawing(SHAPES.layout, "G", LayoutGrid),
  drawing(SHAPES.board, "B", Grid3x3),
];

export const ALL_TOOLS = [...POINTING_TOOLS, ...DRAWING_TOOLS];

export const nameOf = (tool: EditTool): string => (tool.kind === "draw" ? tool.stamp.label : tool.kind);
