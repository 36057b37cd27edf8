/** Pictures and fonts become part of a template: dropped on its canvas, or chosen for it. */

import { dataAddressOf, isOneOf, PICTURES, requireEnding } from "../../../editor/inspector/controls/files";
import type { Point, Size } from "../../../geometry/pose";
import type { Region } from "../../model/schema";
import type { Folder } from "../../model/tabs";
import { changed, type Design } from "./design";
import { allowed, contains, type Rect, WHOLE_CARD } from "./rects";
import { addRegions, canBePicked, changeRegions, regionsOf, type Side, selectedIndices } from "./regionEdits";
import type { Editor } from "./useEditor";

export const FONTS = [".ttf", ".otf", ".woff"];

const MIDDLE = { x: 0.5, y: 0.5 };
/** Of two proportions. It allows for bleed. */
const ALIKE = 0.04;
/** Of the card's shorter side. */
const [PICTURE_SHARE, ICON_SHARE] = [0.6, 0.25];

/** Lists it among the game's fonts, and sets these regions in it, as one step. */
export function applyFont(editor: Editor, path: string, indices: readonly number[]): void {
  const { fonts = [] } = editor.design;
  const design = { ...editor.design, fonts: fonts.includes(path) ? fonts : [...fonts, path] };
  if (indices.length) changeRegions({ ...editor, design }, { font: path }, "", indices);
  else editor.edit(design);
}

/** The regions that were set in it go back to the usual font. */
export function withoutFont(design: Design, path: string): Design {
  const freed = (region: Region) => (region.font === path ? changed(region, { font: undefined }, {}) : region);
  const layouts = design.layouts?.map((each) => changed(each, { regions: each.regions?.map(freed) }, {}));
  return { ...design, layouts, fonts: design.fonts?.filter((each) => each !== path) };
}

async function proportionsOf(picture: Blob): Promise<number> {
  const image = Object.assign(new Image(), { src: await dataAddressOf(picture) });
  await image.decode();
  return image.naturalWidth / image.naturalHeight || 1;
}

/** In its own proportions. One that has the card's fills it, as a frame does. */
export async function addPicture(editor: Editor, folder: Folder, path: string, card: Size, side: Side, at = MIDDLE) {
  const shape = await folder
    .picture(path)
    .then(proportionsOf)
    .catch(() => 1);
  const isIcon = path.startsWith("art/icons/");
  const longest = Math.min(card.width, card.height) * (isIcon ? ICON_SHARE : PICTURE_SHARE);
  const [width, height] = [(longest * Math.min(1, shape)) / card.width, longest / Math.max(1, shape) / card.height];
  const fills = !isIcon && Math.abs(shape - card.width / card.height) < ALIKE;
  const rect: Rect = fills ? WHOLE_CARD : allowed([at.x - width / 2, at.y - height / 2, width, height]);
  addRegions(editor.current(), [{ rect, bind: { image: path }, ...(isIcon && { fit: "contain" as const }) }], side);
}

const hasWords = ({ bind = {} }: Region) => !!(bind.text || bind.field || bind.counters?.length);

/** A font goes to the words that it is dropped on, or else to those that are selected. */
export async function addFiles(editor: Editor, folder: Folder, files: File[], card: Size, side: Side, at: Point) {
  for (const file of files) requireEnding(file, [...PICTURES, ...FONTS]);
  for (const file of files) {
    const path = await folder.upload(file);
    if (isOneOf(FONTS, path)) {
      const [now, selected] = [editor.current(), selectedIndices(editor.current())];
      const under = regionsOf(now).findLastIndex(
        (each) => canBePicked(side, each) && hasWords(each) && contains(each.rect, at),
      );
      applyFont(now, path, under < 0 || selected.includes(under) ? selected : [under]);
    } else await addPicture(editor, folder, path, card, side, at);
    // The next file builds on this one, so it waits for the render.
    await new Promise(requestAnimationFrame);
  }
}
