/** The sections that this tab edits, what can be selected in them, and changes to them. Nothing is altered in place. */

import { isSame } from "../../../editor/gameFile/form";
import { unusedName } from "../../../editor/gameFile/names";
import { isList, placesIn } from "../../merge/identity";
import type { Objection } from "../../model/api";
import { type Attachment, type CardSchema, DEFAULTS, type Layout, type Region } from "../../model/schema";
import type { CardSet, LAYOUTS_TAB } from "../../model/tabs";

export type Design = Pick<CardSchema, (typeof LAYOUTS_TAB.sections)[number]>;
export type Place = Objection["place"];

/** The canvas stays on `template` while a counter or a rule is being edited. */
export interface Selection {
  readonly template: number;
  readonly kind: "template" | "region" | "counter" | "attachment" | "common";
  readonly index: number;
}

export const templateSelected = (template: number): Selection => ({ template, kind: "template", index: template });

export function placeOf({ template, kind, index }: Selection): Place {
  if (kind === "region") return ["layouts", template, "regions", index];
  if (kind === "common") return ["icons"];
  return [{ template: "layouts", counter: "counters", attachment: "attachments" }[kind], index];
}

export function selectionAt([section, index, , region]: Place, template: number): Selection | undefined {
  if (section === "icons" || section === "cornerRounding") return { template, kind: "common", index: 0 };
  if (typeof index !== "number") return undefined;
  if (section === "counters") return { template, kind: "counter", index };
  if (section === "attachments") return { template, kind: "attachment", index };
  if (section !== "layouts") return undefined;
  return typeof region === "number" ? { template: index, kind: "region", index: region } : templateSelected(index);
}

export function entryAt(design: Design, place: Place): unknown {
  return place.reduce<unknown>((within, key) => (within as Record<string, unknown> | undefined)?.[key], design);
}

/** The same thing in a design that was changed from elsewhere, or else the template that was on the canvas. */
export function followed(selection: Selection, before: Design, after: Design): Selection {
  const indexNow = (index: number, list: Place, listNow = list) => {
    const [old, now] = [entryAt(before, list), entryAt(after, listNow)];
    return isList(old) && isList(now) ? (placesIn(old, now)[index] ?? -1) : -1;
  };
  const found = indexNow(selection.template, ["layouts"]);
  const template = found < 0 ? selection.template : found;
  if (selection.kind === "common") return { ...selection, template };
  const listOf = (template: number) => placeOf({ ...selection, template }).slice(0, -1);
  const index = indexNow(selection.index, listOf(selection.template), listOf(found));
  return index < 0 ? templateSelected(template) : { ...selection, template, index };
}

/** A setting that goes back to its default leaves the file. */
export function changed<Entry extends object>(entry: Entry, changes: Partial<Entry>, defaults: object): Entry {
  const isDefault = (key: string, value: unknown) =>
    key in changes && isSame(value, (defaults as Record<string, unknown>)[key]);
  return Object.fromEntries(Object.entries({ ...entry, ...changes }).filter((pair) => !isDefault(...pair))) as Entry;
}

export const templateName = ({ name }: Layout, index: number): string => name || `Template ${index + 1}`;

export const ruleName = ({ name }: Attachment, index: number): string => name || `Rule ${index + 1}`;

export function regionName({ name, bind = {} }: Region, index: number): string {
  return name || bind.field || bind.counters?.join(", ") || bind.text || `Region ${index + 1}`;
}

export function withRegions(design: Design, template: number, regions: readonly Region[]): Design {
  const revised = (layout: Layout) => changed(layout, { regions }, DEFAULTS.Layout);
  return { ...design, layouts: design.layouts?.map((each, index) => (index === template ? revised(each) : each)) };
}

export function withNewCounter(design: Design): Design {
  const { counters = [] } = design;
  const keys = counters.map(({ key }) => key);
  return { ...design, counters: [...counters, { key: unusedName("counter", keys, "") }] };
}

const BAND = { color: "#fff8ea", background: "#2f3e46", verticalAlign: "middle" } as const;
const CARDS_SAMPLED = 200;
const MOST_STATS = 4;
const LONGEST_STAT = 4;
const NOT_FOR_PLAYERS = /^@|\b(id|notes?|comments?|remarks?|to ?do)$/i;

/** A title, the art, the type, the wordiest field and a row of the short ones, as far as the set has them. */
export function starterRegions({ roles, fields, cards }: CardSet): Region[] {
  const sampled = cards.slice(0, CARDS_SAMPLED);
  const words = (field: string) => sampled.reduce((sum, card) => sum + (card[field] ?? "").split(" ").length, 0);
  const free = fields.filter((field) => !Object.values(roles).includes(field) && !NOT_FOR_PLAYERS.test(field));
  const longest = (field: string) => Math.max(0, ...sampled.map((card) => card[field]?.length ?? 0));
  const stats = free.filter((field) => longest(field) > 0 && longest(field) <= LONGEST_STAT).slice(0, MOST_STATS);
  const [body] = free
    .filter((field) => !stats.includes(field) && words(field) > sampled.length)
    .sort((one, other) => words(other) - words(one));
  const top = roles.art ? 0.54 : 0.14;
  const below = Number((top + (roles.type ? 0.11 : 0.04)).toFixed(2));
  const looks: [string | undefined, Omit<Region, "bind">][] = [
    [roles.title, { rect: [0, 0, 1, 0.14], size: 15, font: "serif", bold: true, align: "center", ...BAND }],
    [roles.art, { rect: [0, 0.14, 1, 0.4] }],
    [roles.type, { rect: [0, top, 1, 0.07], size: 8, align: "center", ...BAND, background: "#52796f" }],
    [
      body,
      {
        rect: [0.07, below, 0.86, Number((0.86 - below).toFixed(2))],
        size: 12,
        font: "serif",
        align: "center",
        verticalAlign: "middle",
      },
    ],
  ];
  const filled = looks.flatMap(([field, { rect, ...look }]) => (field ? [{ rect, bind: { field }, ...look }] : []));
  return [...filled, ...stats.flatMap((field, index) => statRegions(field, index, stats.length))];
}

function statRegions(field: string, index: number, count: number): Region[] {
  const width = Number((0.84 / count).toFixed(2));
  const left = Number((0.08 + index * width).toFixed(2));
  return [
    { rect: [left, 0.86, width, 0.08], bind: { field }, size: 14, bold: true, align: "center" },
    { name: `${field} label`, rect: [left, 0.94, width, 0.04], bind: { text: field }, size: 6, align: "center" },
  ];
}
