/** The small upright labels on the table: counts, names and notes. */

import { fontReady } from "../../cards/assets";
import { penOf } from "../../cards/pen";
import { around, type Bounds, type Point } from "../../geometry/pose";
import { token } from "../../styles/tokens";
import { type Icon, paintIcon } from "./icons";
import type { Drawing } from "./layer";

const LONGEST_TEXT = 34;
const EDGE_WIDTH = 2;

export interface Pill {
  readonly text: string;
  /** Follows the text, fainter. */
  readonly note?: string;
  readonly color?: string;
  /** None leaves bare text. */
  readonly fill?: string;
  readonly edge?: string;
  readonly dot?: string;
  /** Comes before the text, on the dot if there is one. */
  readonly icon?: Icon;
  /** In letters. */
  readonly longest?: number;
  readonly size?: number;
  readonly opacity?: number;
}

let ruler: CanvasRenderingContext2D | undefined;
const widths = new Map<string, number>();

const font = (size: number, bold: boolean) => `${bold ? 700 : 400} ${size}px ${token("sans")}`;
const fontsReady = () => fontReady({ font: 0 }) && fontReady({ font: 1 });

function widthOf(text: string, size: number, bold: boolean): number {
  const key = `${fontsReady()} ${size} ${bold} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler ??= penOf(document.createElement("canvas"));
    ruler.font = font(size, bold);
    width = ruler.measureText(text).width;
    widths.set(key, width);
  }
  return width;
}

function measure({ text: whole, note, dot, icon, size = 12, longest = LONGEST_TEXT }: Pill) {
  const letters = [...whole];
  const text = letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : whole;
  const height = Math.round(size * 1.75);
  const textAt = size * 0.65 + (dot || icon ? size * 1.1 : 0);
  const noteAt = textAt + widthOf(text, size, true) + (note ? size * 0.5 : 0);
  const width = text ? Math.max(height, noteAt + widthOf(note ?? "", size, false) + size * 0.65) : height;
  return { text, size, width, height, textAt, noteAt };
}

/** `outward` is a direction in which to move the pill, until its edge rather than its centre is at the point. */
export function pillBounds(pill: Pill, at: Point, outward: Point = { x: 0, y: 0 }): Bounds {
  const { width, height } = measure(pill);
  return around({ x: at.x + (outward.x * width) / 2, y: at.y + (outward.y * height) / 2 }, width / 2, height / 2);
}

export function pillDrawing(key: string, pill: Pill, at: Point, outward?: Point): Drawing {
  const bounds = pillBounds(pill, at, outward);
  const { note, fill, edge, dot, icon, color = token("on-table"), opacity = 1 } = pill;
  return {
    key,
    bounds,
    inputs: [bounds.left, bounds.top, pill.text, note, fill, edge, dot, icon, color, opacity, pill.size, fontsReady()],
    paint(pen) {
      const { text, size, width, height, textAt, noteAt } = measure(pill);
      pen.translate(bounds.left, bounds.top + height / 2);
      pen.globalAlpha = opacity;
      const shape = (style: string, left: number, across: number, down: number) => {
        pen.beginPath();
        pen.roundRect(left, -down / 2, across, down, down / 2);
        pen.fillStyle = style;
        pen.fill();
      };
      const inset = edge ? EDGE_WIDTH : 0;
      const mark = { x: text ? size * 0.97 : width / 2, size: size * (icon ? 1.15 : 0.75) };
      if (edge) shape(edge, 0, width, height);
      if (fill) shape(fill, inset, width - 2 * inset, height - 2 * inset);
      if (dot) shape(dot, mark.x - mark.size / 2, mark.size, mark.size);
      if (icon) {
        const radius = size * (dot ? 0.55 : 0.85);
        pen.save();
        pen.transform(radius, 0, 0, radius, mark.x, 0);
        paintIcon(pen, icon, dot ? token("plate") : color);
        pen.restore();
      }
      pen.fillStyle = color;
      pen.font = font(size, true);
      pen.fillText(text, note || dot || icon ? textAt : (width - widthOf(text, size, true)) / 2, size * 0.36);
      pen.globalAlpha *= 0.72;
      pen.font = font(size, false);
      pen.fillText(note ?? "", noteAt, size * 0.36);
    },
  };
}
