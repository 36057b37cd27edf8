/** What the canvas, the keys, the list and the settings can all do to the regions of the selected template. */

import { DEFAULTS, type Region } from "../../model/schema";
import { changed, withRegions } from "./design";
import type { Card } from "./matching";
import { placed, type Rect } from "./rects";
import type { Editor } from "./useEditor";

export type Side = "front" | "back";

const USUAL_RECT: Rect = [0.3, 0.44, 0.4, 0.12];
const COPY_OFFSET = 0.02;

export const regionsOf = ({ design, selection }: Editor): readonly Region[] =>
  design.layouts?.[selection.template]?.regions ?? [];

export const selectedRegion = (editor: Editor): Region | undefined =>
  editor.selection.kind === "region" ? regionsOf(editor)[editor.selection.index] : undefined;

export const isOn = (side: Side, { face = "front" }: Region): boolean => face === side || face === "both";

export function setRegions(editor: Editor, regions: readonly Region[], index: number, gesture = ""): void {
  const { template } = editor.selection;
  editor.edit(withRegions(editor.design, template, regions), { select: { template, kind: "region", index }, gesture });
}

export function changeRegion(editor: Editor, index: number, changes: Partial<Region>, gesture = ""): void {
  const regions = regionsOf(editor).map((each, at) => (at === index ? changed(each, changes, DEFAULTS.Region) : each));
  setRegions(editor, regions, index, gesture);
}

/** On the front, it starts with a field that the template does not show yet. A back cannot print one. */
export function addRegion(editor: Editor, { set, cells }: Card, side: Side, rect = USUAL_RECT): void {
  const regions = regionsOf(editor);
  const { key, count, art } = set.roles;
  const taken = [key, count, art, ...regions.map(({ bind = {} }) => bind.field)];
  const field = side === "front" && set.fields.find((each) => cells[each] && !taken.includes(each));
  const region = changed<Region>({ rect, bind: field ? { field } : { text: "Text" } }, { face: side }, DEFAULTS.Region);
  setRegions(editor, [...regions, region], regions.length);
}

export function duplicateRegion(editor: Editor, region: Region): void {
  const [left, top] = region.rect;
  const copy = { ...region, rect: placed(region.rect, left + COPY_OFFSET, top + COPY_OFFSET) };
  const index = editor.selection.index + 1;
  setRegions(editor, regionsOf(editor).toSpliced(index, 0, copy), index);
}

export function deleteRegion(editor: Editor): void {
  const { template, index } = editor.selection;
  const design = withRegions(editor.design, template, regionsOf(editor).toSpliced(index, 1));
  editor.edit(design, { select: { template, kind: "template", index: template } });
}
