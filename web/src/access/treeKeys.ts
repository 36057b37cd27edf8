/** The keys that belong to the tree. All others go on to the table, which acts on the focused thing. */

import { slide } from "../table/gestures/flicking";
import { operate } from "../table/menus/activate";
import { openMenu } from "../table/menus/openMenu";
import { selectable, subjectOf } from "../table/menus/subject";
import { aimOf } from "../table/stage/focus";
import type { Stage } from "../table/stage/stage";
import type { TreeCursor } from "./treeCursor";

const PAGE = 10;

/** Says whether the key was used. */
export function pressInTree(stage: Stage, treeCursor: TreeCursor, event: KeyboardEvent): boolean {
  const { row } = treeCursor;
  const { rows, at } = treeCursor.state;
  const aim = aimOf(stage);
  if (!row || !aim || event.altKey) return false;
  const { key, shiftKey } = event;
  const withControl = event.ctrlKey || event.metaKey;
  const subject = subjectOf(stage, aim.target, "selection first");
  if (shiftKey && key.startsWith("Arrow")) {
    slide(stage, subject.pieces, key, withControl);
    return true;
  }
  if (withControl) return false;
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, Home: -Infinity, End: Infinity }[key];
  if (step) treeCursor.goTo(rows[Math.max(0, Math.min(rows.length - 1, at + step))]);
  else if (key === "ArrowRight" && row.isOpen) treeCursor.goTo(rows[at + 1]);
  else if (key === "ArrowRight") treeCursor.setOpen(row, true);
  else if (key === "ArrowLeft" && row.isOpen) treeCursor.setOpen(row, false);
  else if (key === "ArrowLeft") treeCursor.goTo(row.parent);
  else if (key === " ") toggleSelection(stage, treeCursor);
  else if (key === "Enter") event.repeat || use(stage) || operate(stage, subject) || openFocusedMenu(stage);
  else if (key === "ContextMenu" || (key === "F10" && shiftKey)) openFocusedMenu(stage);
  else return false;
  return true;
}

export function openFocusedMenu(stage: Stage): void {
  const aim = aimOf(stage);
  if (aim) openMenu(stage, aim.target, aim.at);
}

/** A tool that waits for a click gets one on the focused thing. */
function use(stage: Stage): boolean {
  const { tool } = stage.interaction.state;
  if (tool?.kind === "place") tool.place(stage.pointerOnTable ?? stage.camera.view);
  return tool?.kind === "place";
}

/** On a space, it is all that lies there. */
function toggleSelection(stage: Stage, { row }: TreeCursor): void {
  const { piece, space } = row?.branch.thing ?? {};
  const listed = new Set(row?.branch.children.map(({ thing }) => thing.piece));
  const inside = selectable(stage, space ?? 0).filter((id) => listed.has(id));
  const ids = piece ? [piece].filter((id) => stage.mayHandle(stage.picture.pieces.get(id))) : inside;
  const selection = new Set(stage.interaction.state.selection);
  const isAdding = ids.some((id) => !selection.has(id));
  for (const id of ids) isAdding ? selection.add(id) : selection.delete(id);
  stage.select(selection);
}
