/** What the canvas, the keys, the layers and the settings can all do to the regions of the selected template. */

import { isSame } from "../../../editor/gameFile/form";
import { unusedName } from "../../../editor/gameFile/names";
import { browserMemory } from "../../../platform/storage";
import { DEFAULTS, type Region } from "../../model/schema";
import { changed, type Selection, templateSelected, withRegions } from "./design";
import type { Card } from "./matching";
import { type Axis, aligned, boundsOf, carried, distributed, type Rect, shifted, WHOLE_CARD } from "./rects";
import type { Editor } from "./useEditor";

export type Side = "front" | "back";
export type Changes = Partial<Region> | ((region: Region, index: number) => Partial<Region>);

const USUAL_RECT: Rect = [0.3, 0.44, 0.4, 0.12];
const COPY_OFFSET = { x: 0.02, y: 0.02 };
const CLIPBOARD = "copied regions";

export const regionsOf = ({ design, selection }: Editor): readonly Region[] =>
  design.layouts?.[selection.template]?.regions ?? [];

/** The one whose settings are on show. */
export const selectedRegion = (editor: Editor): Region | undefined =>
  editor.selection.kind === "region" ? regionsOf(editor)[editor.selection.index] : undefined;

/** Starting with that of `selectedRegion`. */
export function selectedIndices(editor: Editor): number[] {
  const { kind, index, also = [] } = editor.selection;
  return kind === "region" ? [index, ...also].filter((at) => regionsOf(editor)[at]) : [];
}

export function selectedRegions(editor: Editor): Region[] {
  const indices = selectedIndices(editor);
  return regionsOf(editor).filter((_, at) => indices.includes(at));
}

export const isOn = (side: Side, { face = "front" }: Region): boolean => face === side || face === "both";

export const canBePicked = (side: Side, region: Region): boolean =>
  isOn(side, region) && !region.locked && !region.hidden;

function selectionOf({ selection: { template } }: Editor, indices: readonly number[]): Selection {
  const [index, ...also] = new Set(indices);
  return index === undefined ? templateSelected(template) : { template, kind: "region", index, also };
}

export const selectRegions = (editor: Editor, indices: readonly number[]): void =>
  editor.select(selectionOf(editor, indices));

export function selectWhere(editor: Editor, test: (region: Region) => boolean): void {
  selectRegions(
    editor,
    regionsOf(editor).flatMap((region, at) => (test(region) ? at : [])),
  );
}

/** They join the selection, or leave it if they are all in it. */
export function toggled(editor: Editor, indices: readonly number[]): number[] {
  const now = selectedIndices(editor);
  return indices.every((at) => now.includes(at)) ? now.filter((at) => !indices.includes(at)) : [...now, ...indices];
}

/** It, and then the rest of its group on this side. */
export function withItsGroup(editor: Editor, index: number, side: Side): number[] {
  const regions = regionsOf(editor);
  const group = regions[index]?.group;
  const isFellow = (each: Region, at: number) =>
    at !== index && each.group === group && isOn(side, each) && !each.locked;
  return [index, ...regions.flatMap((each, at) => (group && isFellow(each, at) ? at : []))];
}

export function setRegions(
  editor: Editor,
  regions: readonly Region[],
  selected: readonly number[],
  gesture = "",
): void {
  const design = withRegions(editor.design, editor.selection.template, regions);
  editor.edit(design, { select: selectionOf(editor, selected), gesture });
}

/** The selected ones, unless others are given. */
export function changeRegions(
  editor: Editor,
  changes: Changes,
  gesture = "",
  indices: readonly number[] = selectedIndices(editor),
): void {
  const revised = (each: Region, at: number) =>
    changed(each, typeof changes === "function" ? changes(each, at) : changes, DEFAULTS.Region);
  const regions = regionsOf(editor).map((each, at) => (indices.includes(at) ? revised(each, at) : each));
  editor.edit(withRegions(editor.design, editor.selection.template, regions), { gesture });
}

/** Over all the others, and selected. */
export function addRegions(editor: Editor, added: readonly Region[], side: Side): void {
  const regions = regionsOf(editor);
  const placed = added.map((each) => (isOn(side, each) ? each : changed(each, { face: side }, DEFAULTS.Region)));
  setRegions(
    editor,
    [...regions, ...placed],
    added.map((_, at) => regions.length + at),
  );
}

/** It starts with a field that the template does not show yet, unless it is on a back that cannot print one. */
export function addText(editor: Editor, { set, cells }: Card, side: Side, rect = USUAL_RECT): void {
  const { key, count, art } = set.roles;
  const taken = [key, count, art ?? "art", ...regionsOf(editor).map(({ bind = {} }) => bind.field)];
  const field = (side === "front" || set.ownBacks) && set.fields.find((each) => cells[each] && !taken.includes(each));
  addRegions(editor, [{ rect, bind: field ? { field } : { text: "Text" } }], side);
}

export function deleteRegions(editor: Editor): void {
  const indices = selectedIndices(editor);
  const left = regionsOf(editor).filter((_, at) => !indices.includes(at));
  setRegions(editor, left, []);
}

const groupsIn = (regions: readonly Region[]) => regions.flatMap(({ group }) => group || []);

/** They keep their places, unless they would hide their originals. They are a group of their own, if they were one. */
function addCopies(editor: Editor, originals: readonly Region[], side: Side): void {
  const regions = regionsOf(editor);
  const isTaken = ({ rect, bind }: Region) =>
    regions.some((each) => isOn(side, each) && isSame([each.rect, each.bind], [rect, bind]));
  let copies = originals.map((each) =>
    each.group ? { ...each, group: unusedName(each.group, groupsIn(regions)) } : each,
  );
  for (let tries = 0; tries < regions.length && copies.every(isTaken); tries++) {
    copies = copies.map((each) => ({ ...each, rect: shifted(each.rect, COPY_OFFSET) }));
  }
  addRegions(editor, copies, side);
}

export const duplicateRegions = (editor: Editor, side: Side): void => addCopies(editor, selectedRegions(editor), side);

/** They outlast a reload, and can be pasted into another game. */
export const copyRegions = (editor: Editor): void =>
  browserMemory.set(CLIPBOARD, JSON.stringify(selectedRegions(editor)));

export function pasteRegions(editor: Editor, side: Side): void {
  const copied: Region[] = JSON.parse(browserMemory.get(CLIPBOARD) ?? "[]");
  if (copied.length) addCopies(editor, copied, side);
}

/** Each selected one passes the next that is not. 1 is towards the front. */
export function restack(editor: Editor, way: 1 | -1): void {
  const [regions, selected] = [regionsOf(editor), selectedIndices(editor)];
  const order = [...regions.keys()];
  for (const index of selected.toSorted((one, other) => (other - one) * way)) {
    const [at, next] = [order.indexOf(index), order[order.indexOf(index) + way]];
    if (next !== undefined && !selected.includes(next)) [order[at], order[at + way]] = [next, index];
  }
  setRegions(
    editor,
    order.flatMap((index) => regions[index] ?? []),
    selected.map((index) => order.indexOf(index)),
  );
}

export const isOneGroup = (regions: readonly Region[]): boolean =>
  regions.every(({ group }) => group && group === regions[0]?.group);

export const groupRegions = (editor: Editor): void =>
  changeRegions(editor, { group: unusedName("Group", groupsIn(regionsOf(editor))) });

export const ungroupRegions = (editor: Editor): void => changeRegions(editor, { group: "" });

/** A group is lined up as one thing, unless nothing else is selected. */
function blocksOf(editor: Editor): { members: Region[]; rect: Rect }[] {
  const regions = selectedRegions(editor);
  const blocks = Map.groupBy(regions, (each) => (!isOneGroup(regions) && each.group) || each);
  return [...blocks.values()].map((members) => ({ members, rect: boundsOf(members.map(({ rect }) => rect)) }));
}

function moveBlocks(editor: Editor, move: (rects: Rect[]) => Rect[]): void {
  const blocks = blocksOf(editor);
  const places = move(blocks.map(({ rect }) => rect));
  changeRegions(editor, (region) => {
    const at = blocks.findIndex(({ members }) => members.includes(region));
    return { rect: carried(region.rect, blocks[at]?.rect ?? region.rect, places[at] ?? region.rect) };
  });
}

/** With each other, or one by itself with the card. */
export const alignRegions = (editor: Editor, axis: Axis, share: number): void =>
  moveBlocks(editor, (rects) =>
    rects.map((rect) => aligned(rect, rects.length > 1 ? boundsOf(rects) : WHOLE_CARD, axis, share)),
  );

export const canDistribute = (editor: Editor): boolean => blocksOf(editor).length > 2;

export const distributeRegions = (editor: Editor, axis: Axis): void =>
  moveBlocks(editor, (rects) => distributed(rects, axis));
