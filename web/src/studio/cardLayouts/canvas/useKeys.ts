import { useLayoutEffect } from "react";
import { templateSelected } from "../model/design";
import { FINEST, placed } from "../model/rects";
import { changeRegion, deleteRegion, duplicateRegion, selectedRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const WITH_SHIFT = 10;
const USES_KEYS = "input, select, textarea, [role=tab]";

function actionFor(event: KeyboardEvent, editor: Editor, step: number): (() => void) | undefined {
  const target = event.target as Element;
  if (target.closest("[role=dialog], [role=alertdialog]")) return undefined;
  const [region, chord] = [selectedRegion(editor), (event.ctrlKey || event.metaKey) && event.key.toLowerCase()];
  if (chord === "z" || chord === "y") return () => (chord === "y" || event.shiftKey ? editor.redo : editor.undo)?.();
  if (!region || target.closest(USES_KEYS)) return undefined;
  if (chord) return chord === "d" ? () => duplicateRegion(editor, region) : undefined;
  if (event.key === "Delete" || event.key === "Backspace") return () => deleteRegion(editor);
  if (event.key === "Escape") return () => editor.select(templateSelected(editor.selection.template));
  const way = ARROWS[event.key];
  if (!way || event.altKey) return undefined;
  const [[left, top], far] = [region.rect, (step || FINEST) * (event.shiftKey ? WITH_SHIFT : 1)];
  const rect = placed(region.rect, left + way[0] * far, top + way[1] * far);
  return () => changeRegion(editor, editor.selection.index, { rect }, "nudge");
}

export function useKeys(editor: Editor, step: number, active: boolean): void {
  useLayoutEffect(() => {
    if (!active) return;
    const hear = (event: KeyboardEvent) => {
      const action = actionFor(event, editor, step);
      if (!action) return;
      event.preventDefault();
      action();
    };
    // The buttons keep their key presses to themselves, so these are heard on the way down.
    window.addEventListener("keydown", hear, true);
    return () => window.removeEventListener("keydown", hear, true);
  }, [editor, step, active]);
}
