/** What the starting templates are drawn with. They measure in the millimetres of a poker card, and scale to the set's. */

import type { Size } from "../../../geometry/pose";
import type { Clause, Region } from "../../model/schema";
import { allowed } from "../model/rects";
import { BLEED } from "../model/snapping";
import type { Columns } from "./columns";

export type Box = readonly [left: number, top: number, width: number, height: number];
export type Style = Omit<Region, "rect">;

const POKER = { width: 63.5, height: 88.9 };
/** The square millimetres that a letter takes, with its share of the gaps, for each square point of its size. */
const LETTER_AREA = 0.125;
const FLAVOUR_HEIGHT = 8.5;

export const DEEP = ["#8f3327", "#2b5c8f", "#2f6b4f", "#6a4a8f", "#9a7420", "#4d5a66"];

export const MIDDLE = { verticalAlign: "middle" } as const;
export const TIGHT = { padding: [0, 0] } as const;
/** Heads are near the top of most pictures. */
export const PORTRAIT = { focus: [0.5, 0.25] } as const;
export const square = (x: number, y: number, side: number): Box => [x - side / 2, y - side / 2, side, side];
export const CENTRED = { align: "center", verticalAlign: "middle" } as const;

const round = (value: number) => Number(value.toFixed(2));
const filled = (field: string): Clause[] => [{ field, op: "notEmpty" }];

export class Drafting {
  readonly regions: Region[] = [];
  readonly width: number;
  readonly height: number;
  /** All of the card, and its bleed. */
  readonly all: Box;
  private readonly scale: number;

  constructor(
    readonly columns: Columns,
    size: Size,
  ) {
    this.scale = Math.min(size.width / POKER.width, size.height / POKER.height);
    [this.width, this.height] = [size.width / this.scale, size.height / this.scale];
    this.all = this.inset(-BLEED / this.scale);
  }

  inset(by: number): Box {
    return [by, by, this.width - 2 * by, this.height - 2 * by];
  }

  /** From edge to edge, less a margin. */
  across(margin: number, top: number, height: number): Box {
    return [margin, top, this.width - 2 * margin, height];
  }

  add(name: string, [left, top, width, height]: Box, style: Style): void {
    const mm = (length: number) => round(length * this.scale);
    const { size, radius, gap, border, outline, padding, shadow } = style;
    this.regions.push({
      name,
      rect: allowed([left / this.width, top / this.height, width / this.width, height / this.height]),
      ...style,
      ...(size && { size: Math.max(2, Math.round(2 * size * this.scale) / 2) }),
      ...(radius && { radius: mm(radius) }),
      ...(gap && { gap: mm(gap) }),
      ...(border?.width && { border: { ...border, width: mm(border.width) } }),
      ...(outline?.width && { outline: { ...outline, width: mm(outline.width) } }),
      ...(padding && { padding: [mm(padding[0]), mm(padding[1])] as const }),
      ...(shadow?.offset && { shadow: { ...shadow, offset: [mm(shadow.offset[0]), mm(shadow.offset[1])] as const } }),
    });
  }

  /** Locked, so that a drag on the card draws a region and does not move this. */
  backdrop(name: string, box: Box, style: Style): void {
    this.add(name, box, { ...style, locked: true });
  }

  /** Nothing if the set has no such column. Its box goes on a card that has nothing in it. */
  field(field: string | undefined, box: Box, style: Style): void {
    const hasABox = style.background || style.gradient || style.border;
    if (field) this.add(field, box, { bind: { field }, ...(hasABox && { if: filled(field) }), ...style });
  }

  /** Something that goes with a field, and is drawn only where that has a value. */
  beside(field: string | undefined, name: string, box: Box, style: Style): void {
    if (field) this.add(name, box, { if: filled(field), ...style });
  }

  /** In each card's own colour: that of its cell, or one of the palette's for each of its kinds. */
  accent(box: Box, palette: readonly string[], styleIn = (background: string): Style => ({ background })): void {
    const { colour, hue } = this.columns;
    const group = (colour || hue) && { group: "Colours" };
    this.backdrop(hue && !colour ? `Colour: ${hue.values[0]}` : "Colour", box, {
      ...styleIn(palette[0] as string),
      ...group,
    });
    if (colour) this.backdrop(`Colour: ${colour}`, box, { ...styleIn(`{{${colour}}}`), if: filled(colour), ...group });
    for (const [index, value] of hue && !colour ? [...hue.values.entries()].slice(1) : []) {
      const clause = { field: hue?.field ?? "", op: "equals", value } as const;
      this.backdrop(`Colour: ${value}`, box, { ...styleIn(palette[index] as string), if: [clause], ...group });
    }
  }

  get hasKind(): boolean {
    return !!(this.columns.type ?? this.columns.kin);
  }

  /** The line that says what sort of card it is. */
  kind(box: Box, style: Style): void {
    const { type, kin } = this.columns;
    if (type && kin) this.add(type, box, { bind: { text: `{{${kin}}} {{${type}}}` }, ...style });
    else this.field(type ?? kin, box, style);
  }

  /** The rules, at a size that suits how much the set has to say, over the flavour text. */
  rules([left, top, width, height]: Box, style: Style, flavourStyle: Style): void {
    const { body, flavour, letters } = this.columns;
    const below = !flavour ? 0 : body.length ? Math.min(FLAVOUR_HEIGHT, height * 0.42) : height;
    const fitting = Math.sqrt((width * (height - below)) / (LETTER_AREA * Math.max(letters, 1)));
    const size = Math.max(6.5, Math.min(Math.floor(2 * fitting) / 2, height > 35 ? 13 : (style.size ?? 9)));
    const bind = body.length > 1 ? { text: body.map((field) => `{{${field}}}`).join("\n") } : { field: body[0] };
    if (body.length) this.add(body.join(", "), [left, top, width, height - below], { bind, ...style, size });
    this.field(flavour, [left, top + height - below, width, below], { size: 6.5, lineHeight: 1.1, ...flavourStyle });
  }

  /** Calls `draw` with the middle of each stat's share of the room. They are grouped, each with its label. */
  stats(left: number, width: number, draw: (field: string, middle: number, room: number, shared: Style) => void): void {
    const { stats } = this.columns;
    const room = Math.min(width / stats.length, 19);
    const start = left + (width - room * stats.length) / 2;
    for (const [index, field] of stats.entries()) draw(field, start + room * (index + 0.5), room, { group: field });
  }

  label(field: string, box: Box, style: Style): void {
    this.beside(field, `${field} label`, box, {
      bind: { text: field },
      capitals: true,
      padding: [0, 0],
      ...CENTRED,
      ...style,
    });
  }
}
