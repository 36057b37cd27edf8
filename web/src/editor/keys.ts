import { ORIGIN, type Point, turned } from "../geometry/pose";
import { FIELDS, isForADialog, isIn, pressForZoom } from "../table/gestures/keyboard";
import type { PointerInput } from "../table/gestures/pointerInput";
import { shortcutOf, turnFor } from "../table/gestures/shortcuts";
import { toScreen } from "../table/layout/camera";
import { shifted } from "./geometry/boxes";
import { finishPolygon } from "./gestures/drawing";
import { openMenu } from "./gestures/menu";
import { annotateWith, selectAll, selectedPieceCommands, trash, turn, undo } from "./model/actions";
import { copy, cut, duplicate, paste } from "./model/clipboard";
import { type Edit, movedTo, previewOf } from "./model/edits";
import { type Aim, type EditSession, SELECTING } from "./model/session";
import type { Thing } from "./model/things";
import { ALL_TOOLS } from "./model/tools";

const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
const LONG_NUDGE = 10;
const AIMS: Record<string, Aim> = { 1: "all", 2: "spaces", 3: "pieces" };
/** These have their own use for the arrows, the space bar and Enter. */
const WIDGETS = "[role=tablist], [role=radiogroup], [role=slider], [role=tree], [role=treegrid], [role=grid]";

/** An arrow that is held down moves the selection on the screen, and its release makes one edit of it. */
class Nudging {
  private under: { things: readonly Thing[]; by: Point; edits: Edit[] } | null = null;

  constructor(private readonly session: EditSession) {}

  press({ x, y }: Point, far: boolean): void {
    const { stage, movers } = this.session;
    const step = (stage.picture.welcome.grid || 1) * (far ? LONG_NUDGE : 1);
    const { things = movers, by: soFar = ORIGIN } = this.under ?? {};
    const by = shifted(soFar, turned(x * step, y * step, stage.camera.heading));
    const edits = things.map((thing) => movedTo(thing, shifted(thing.box, by)));
    this.under = { things, by, edits };
    this.session.update({ held: previewOf(edits) });
  }

  finish(): void {
    const { under } = this;
    this.under = null;
    if (under) this.session.edit(under.edits);
  }
}

export function listenToEditorKeys(
  session: EditSession,
  pointers: PointerInput,
  isActive: () => boolean,
  signal: AbortSignal,
): void {
  const nudging = new Nudging(session);
  const letGo = () => {
    nudging.finish();
    session.update({ pans: false });
  };
  const press = (event: KeyboardEvent): boolean => {
    const key = shortcutOf(event);
    if (pointers.gesture) {
      if (key === "escape") pointers.cancel();
      // Alt would otherwise go to the browser's menu bar.
      return ["escape", "alt"].includes(key) || (pointers.gesture?.key?.(event) ?? false);
    }
    if (isForADialog(event)) return false;
    if (isIn(event, FIELDS)) {
      if (key === "escape" && event.target instanceof HTMLElement) event.target.blur();
      return !isIn(event, TEXT_FIELDS) && ["z", "y"].includes(key) && pressWithModifier(session, event);
    }
    const arrow = !isIn(event, WIDGETS) && session.movers.length > 0 && ARROWS[key];
    if (!arrow && key !== "shift") nudging.finish();
    if (event.ctrlKey || event.metaKey || event.altKey) return pressWithModifier(session, event);
    if (arrow) nudging.press(arrow, event.shiftKey);
    else if (key === " " && !isIn(event, `button, a, summary, ${WIDGETS}`)) session.update({ pans: true });
    else return pressForZoom(session.stage, key) || pressAlone(session, event);
    return true;
  };
  const onDown = (event: KeyboardEvent) =>
    isActive() && !event.defaultPrevented && press(event) && event.preventDefault();
  window.addEventListener("keydown", onDown, { signal });
  window.addEventListener("keyup", ({ key }) => key !== "Shift" && letGo(), { signal });
  window.addEventListener("pointerdown", () => nudging.finish(), { signal, capture: true });
  window.addEventListener("blur", letGo, { signal });
}

/** They have an undo of their own. */
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])";

function pressWithModifier(session: EditSession, event: KeyboardEvent): boolean {
  const key = shortcutOf(event);
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return false;
  // Words that are marked in a panel are the browser's to copy.
  const mayCopy = session.selection().length > 0 && getSelection()?.isCollapsed !== false;
  if (key === "z" || key === "y") undo(session, key === "z" && !event.shiftKey ? "undo" : "redo");
  else if (event.shiftKey) return false;
  else if (event.repeat) return ["a", "c", "x", "d", "v"].includes(key);
  else if (key === "a") selectAll(session);
  else if (key === "c" && mayCopy) copy(session);
  else if (key === "x" && mayCopy) cut(session);
  else if (key === "d") duplicate(session);
  else if (key === "v") paste(session, session.here);
  else return false;
  return true;
}

function pressAlone(session: EditSession, event: KeyboardEvent): boolean {
  const [key, { stage }, { corners, snaps }] = [shortcutOf(event), session, session.state];
  const tool = ALL_TOOLS.find((each) => each.key.toLowerCase() === key)?.tool;
  const deletes = key === "delete" || key === "backspace";
  if (event.repeat) return false;
  if (key === "escape") dismiss(session);
  else if (key === "enter" && corners.length) finishPolygon(session);
  else if (deletes && corners.length) session.update({ corners: corners.slice(0, -1) });
  else if (deletes) trash(session);
  else if (tool) session.takeUp(tool);
  else if (AIMS[key]) session.update({ aim: AIMS[key] });
  else if (turnFor(event)) turn(session, turnFor(event));
  else if (key === "f") session.act(selectedPieceCommands(session).flip);
  else if (key === "l") session.act(selectedPieceCommands(session).lock);
  else if (key === "s") session.update({ snaps: !snaps });
  else if (key === "a") session.update({ side: "pieces" });
  else if (key === "t" || key === "d") annotateWith(session, key === "t" ? "text" : "pen");
  else if (key === "home") stage.camera.fit(stage.upright);
  else if (key === "?") stage.overlays.update({ sheet: "help" });
  else if (key === "contextmenu")
    openMenu(session, toScreen(stage.camera.view, session.movers[0]?.box ?? session.here));
  else return false;
  return true;
}

/** One thing at a time, the most recent kind first. */
function dismiss(session: EditSession): void {
  const { corners, tool } = session.state;
  if (corners.length) session.update({ corners: [], note: null });
  else if (tool.kind !== "select" || session.stage.interaction.state.tool) session.takeUp(SELECTING);
  else {
    session.update({ note: null });
    session.pick([]);
  }
}
