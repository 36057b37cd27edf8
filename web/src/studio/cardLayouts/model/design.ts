/** The sections that this tab edits, what can be selected in them, and changes to them. Nothing is altered in place. */

import { isSame } from "../../../editor/gameFile/form";
import { unusedName } from "../../../editor/gameFile/names";
import { isList, placesIn } from "../../merge/identity";
import type { Objection } from "../../model/api";
import { type Attachment, type CardSchema, DEFAULTS, type Layout, type Region } from "../../model/schema";
import type { LAYOUTS_TAB } from "../../model/tabs";

export type Design = Pick<CardSchema, (typeof LAYOUTS_TAB.sections)[number]>;
export type Place = Objection["place"];

/** The canvas stays on `template` while a counter or a rule is being edited. */
export interface Selection {
  readonly template: number;
  readonly kind: "template" | "region" | "counter" | "attachment" | "common";
  readonly index: number;
  /** The other regions that are selected along with this one. */
  readonly also?: readonly number[];
}

const COMMON = ["icons", "fonts", "keywords", "cornerRounding"];

export const templateSelected = (template: number): Selection => ({ template, kind: "template", index: template });

export function placeOf({ template, kind, index }: Selection): Place {
  if (kind === "region") return ["layouts", template, "regions", index];
  if (kind === "common") return ["icons"];
  return [{ template: "layouts", counter: "counters", attachment: "attachments" }[kind], index];
}

export function selectionAt([section, index, , region]: Place, template: number): Selection | undefined {
  if (COMMON.some((each) => each === section)) return { template, kind: "common", index: 0 };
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
  return index < 0 ? templateSelected(template) : { kind: selection.kind, template, index };
}

/** A setting that goes back to its default leaves the file. */
export function changed<Entry extends object>(entry: Entry, changes: Partial<Entry>, defaults: object): Entry {
  const isDefault = (key: string, value: unknown) =>
    key in changes && (value === undefined || isSame(value, (defaults as Record<string, unknown>)[key]));
  return Object.fromEntries(Object.entries({ ...entry, ...changes }).filter((pair) => !isDefault(...pair))) as Entry;
}

export const templateName = ({ name }: Layout, index: number): string => name || `Template ${index + 1}`;

export const ruleName = ({ name }: Attachment, index: number): string => name || `Rule ${index + 1}`;

export function regionName({ name, bind = {} }: Region, index: number): string {
  const picture = bind.image?.replace(/^.*\/|\.\w+$/g, "");
  return name || bind.field || bind.counters?.join(", ") || bind.text || picture || `Region ${index + 1}`;
}

export function withRegions(design: Design, template: number, regions: readonly Region[]): Design {
  const revised = (layout: Layout) => changed(layout, { regions }, DEFAULTS.Layout);
  return { ...design, layouts: design.layouts?.map((each, index) => (index === template ? revised(each) : each)) };
}

/** With a name for this picture that text can draw it by, unless it has one. */
export function withIcon(design: Design, path: string): [Design, name: string] {
  const { icons = {} } = design;
  const known = Object.keys(icons).find((name) => icons[name] === path);
  const name = known ?? unusedName(path.replace(/^.*\/|\.\w+$/g, ""), Object.keys(icons), "");
  return [{ ...design, icons: { ...icons, [name]: path } }, name];
}

export function withNewCounter(design: Design): Design {
  const { counters = [] } = design;
  const keys = counters.map(({ key }) => key);
  return { ...design, counters: [...counters, { key: unusedName("counter", keys, "") }] };
}
