import { useLayoutEffect } from "react";
import { FINEST, shifted } from "../model/rects";
import {
  canBePicked,
  changeRegions,
  copyRegions,
  deleteRegions,
  duplicateRegions,
  groupRegions,
  pasteRegions,
  restack,
  type Side,
  selectedRegion,
  selectRegions,
  selectWhere,
  ungroupRegions,
} from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const WITH_SHIFT = 10;
const USES_KEYS = "input, select, textarea, [role=tab], [data-uses-keys]";

function chordFor(key: string, withShift: boolean, editor: Editor, side: Side): (() => void) | undefined {
  if (key === "a") return () => selectWhere(editor, (region) => canBePicked(side, region));
  if (key === "v") return () => pasteRegions(editor, side);
  if (!selectedRegion(editor)) return undefined;
  const chords: Record<string, () => void> = {
    c: () => copyRegions(editor),
    x: () => {
      copyRegions(editor);
      deleteRegions(editor);
    },
    d: () => duplicateRegions(editor, side),
    g: () => (withShift ? ungroupRegions : groupRegions)(editor),
    arrowup: () => restack(editor, 1),
    arrowdown: () => restack(editor, -1),
  };
  // Words that are marked on the page are copied as usual.
  return key === "c" && getSelection()?.toString() ? undefined : chords[key];
}

function actionFor(event: KeyboardEvent, editor: Editor, step: number, side: Side): (() => void) | undefined {
  const target = event.target as Element;
  if (target.closest("[role=dialog], [role=alertdialog], [role=menu], [role=listbox]")) return undefined;
  const chord = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (chord === "z" || chord === "y") return () => (chord === "y" || event.shiftKey ? editor.redo : editor.undo)?.();
  if (!editor.design.layouts?.length || target.closest(USES_KEYS)) return undefined;
  if (chord) return chordFor(chord, event.shiftKey, editor, side);
  if (!selectedRegion(editor)) return undefined;
  if (event.key === "Delete" || event.key === "Backspace") return () => deleteRegions(editor);
  if (event.key === "Escape") return () => selectRegions(editor, []);
  const way = ARROWS[event.key];
  if (!way || event.altKey) return undefined;
  const far = (step || FINEST) * (event.shiftKey ? WITH_SHIFT : 1);
  const by = { x: way[0] * far, y: way[1] * far };
  return () => changeRegions(editor, ({ rect, locked }) => (locked ? {} : { rect: shifted(rect, by) }), "nudge");
}

export function useKeys(editor: Editor, step: number, side: Side, active: boolean): void {
  useLayoutEffect(() => {
    if (!active) return;
    const hear = (event: KeyboardEvent) => {
      const action = actionFor(event, editor, step, side);
      if (!action) return;
      event.preventDefault();
      action();
    };
    // The buttons keep their key presses to themselves, so these are heard on the way down.
    window.addEventListener("keydown", hear, true);
    return () => window.removeEventListener("keydown", hear, true);
  }, [editor, step, side, active]);
}
