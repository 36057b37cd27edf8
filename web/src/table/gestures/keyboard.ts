import { mayAct } from "../../protocol/contents";
import type { Command } from "../../protocol/wire.generated";
import { operate } from "../menus/activate";
import { putToolDown, togglePen, toggleRuler } from "../menus/annotating";
import { answering, passingTheTurn } from "../menus/chores";
import { copyPieces, cutPieces, paste } from "../menus/clipboard";
import { drawing, pieceCommands, shuffling } from "../menus/commands";
import { openMenu } from "../menus/openMenu";
import { type Subject, subjectOf } from "../menus/subject";
import { aimOf } from "../stage/focus";
import { NOTHING } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { Counting } from "./counting";
import { Flicking } from "./flicking";
import type { PointerInput } from "./pointerInput";
import { shortcutOf, stepFor, turnFor } from "./shortcuts";

const ZOOM_STEP = 1.35;
const MODAL_LAYER = ".backdrop";
export const MODAL = "[role=dialog], [role=menu], [role=listbox]";
export const FIELDS = "input, textarea, select";

export function listenToKeys(stage: Stage, pointers: PointerInput, signal: AbortSignal): void {
  const habits = [new Flicking(stage), new Counting(stage)];
  listenWithMagnifier(stage, signal, (event) => press(stage, pointers, habits, event));
}

/** `pressed` gets every other key, and says whether it was used. */
export function listenWithMagnifier(
  stage: Stage,
  signal: AbortSignal,
  pressed: (event: KeyboardEvent) => boolean,
): void {
  let magnifier: string | null = null;
  const magnify = (key: string | null) => {
    magnifier = key;
    stage.overlays.update({ magnifying: key !== null });
  };
  const onKey = (event: KeyboardEvent) => {
    const isDown = event.type === "keydown";
    // Z as well, because some desktops keep Alt for moving windows.
    const isMagnifier = event.key === "Alt" || shortcutOf(event) === "z";
    if (isMagnifier && !isDown) magnify(null);
    if (isMagnifier && !event.ctrlKey && !event.metaKey && !isIn(event, FIELDS) && !isForADialog(event)) {
      if (isDown) magnify(event.key);
      // Some browsers would move the focus to their own menu bar.
      event.preventDefault();
    } else if (isDown && !event.defaultPrevented && pressed(event)) {
      event.preventDefault();
    }
  };
  window.addEventListener("keydown", onKey, { signal });
  window.addEventListener("keyup", onKey, { signal });
  window.addEventListener("blur", () => magnify(null), { signal });
  // After Alt-Tab, the release of Alt goes to another window.
  window.addEventListener("pointermove", (event) => magnifier === "Alt" && !event.altKey && magnify(null), { signal });
}

export function isIn({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Also when the focus has dropped out of an open dialog, as it does when its button is disabled. */
export const isForADialog = (event: KeyboardEvent): boolean =>
  isIn(event, MODAL) || document.querySelector(MODAL_LAYER) !== null;

/** Says whether the key was used. */
function press(stage: Stage, pointers: PointerInput, habits: (Flicking | Counting)[], event: KeyboardEvent): boolean {
  const key = shortcutOf(event);
  if (pointers.gesture) {
    if (key === "escape") pointers.cancel();
    return key === "escape" || (!event.ctrlKey && !event.metaKey && (pointers.gesture?.key?.(event) ?? false));
  }
  // Esc in a panel's field only leaves the field, but a search is closed from its own.
  if (key === "escape" && !isForADialog(event) && !isIn(event, ".drawer input")) return dismiss(stage);
  if (key === "escape" && isIn(event, ".drawer input") && event.target instanceof HTMLElement) event.target.blur();
  if (isIn(event, FIELDS) || isForADialog(event) || event.altKey) return false;
  const subject = subjectOf(stage, aimOf(stage)?.target ?? { kind: "felt" }, "selection first");
  if (event.ctrlKey || event.metaKey) return mayAct(stage.picture) && pressWithModifier(stage, subject, event);
  if (key === "enter") return !event.repeat && !isIn(event, "button, a") && operate(stage, subject);
  if (habits.some((habit) => habit.press(subject.pieces, event))) return true;
  const command = repeatingCommand(stage, subject, event) ?? (event.repeat ? null : commandFor(stage, subject, event));
  if (command) stage.client.act(command);
  return command !== null || pressForZoom(stage, key) || (!event.repeat && pressForView(stage, subject, key));
}

/** One thing at a time, the most recent kind first. */
function dismiss(stage: Stage): true {
  const { looks, welcome } = stage.picture;
  const look = [...looks.values()].findLast(({ seat }) => seat === welcome.seat);
  if (stage.interaction.state.tool) putToolDown(stage);
  else if (look) stage.client.act({ do: "endLook", seat: look.seat, by: look.by });
  else if (stage.selected.length) stage.select([]);
  else if (stage.interaction.state.cut.size) stage.interaction.update({ cut: NOTHING });
  else stage.overlays.update({ drawer: null });
  return true;
}

function pressWithModifier(stage: Stage, { pieces }: Subject, event: KeyboardEvent): boolean {
  const key = shortcutOf(event);
  const { duplicate } = pieceCommands(stage.picture, pieces);
  // Words marked in the log or the rules are the browser's to copy.
  const hasPieces = pieces.length > 0 && getSelection()?.isCollapsed !== false;
  if (key === "z" || key === "y") stage.client.act({ do: key === "z" && !event.shiftKey ? "undo" : "redo" });
  else if (event.shiftKey) return false;
  else if (event.repeat) return ["c", "x", "d", "v"].includes(key);
  else if (key === "c" && hasPieces) copyPieces(stage, pieces);
  else if (key === "x" && hasPieces) cutPieces(stage, pieces);
  else if (key === "d" && duplicate) stage.client.act(duplicate);
  else if (key === "v") paste(stage, stage.pointerOnTable ?? stage.camera.view);
  else return false;
  return true;
}

export function pressForZoom({ camera }: Stage, key: string): boolean {
  if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  else return false;
  return true;
}

function pressForView(stage: Stage, { pieces }: Subject, key: string): boolean {
  const aim = aimOf(stage);
  const { pointerOnTable } = stage;
  if (key === "?") stage.overlays.update({ sheet: "help" });
  else if (key === "home") stage.camera.fit(stage.upright);
  else if (key === "a" && mayAct(stage.picture)) stage.overlays.update({ drawer: "add" });
  else if (key === "d" && mayAct(stage.picture)) togglePen(stage);
  else if (key === "i") toggleRuler(stage);
  else if (key === "m" && aim) openMenu(stage, aim.target, aim.at);
  else if (key === "v" && pieces.length) stage.overlays.update({ moving: pieces.map(({ id }) => id) });
  else if (key === "p" && pointerOnTable) stage.client.presence.ping(pointerOnTable);
  else return false;
  return true;
}

/** For the keys that go on acting while they are held down. */
function repeatingCommand({ picture }: Stage, { pieces }: Subject, event: KeyboardEvent): Command | null {
  const { turn, count } = pieceCommands(picture, pieces);
  if (turnFor(event)) return turn(turnFor(event));
  return stepFor(event) ? count(stepFor(event)) : null;
}

function commandFor(stage: Stage, { pieces, source }: Subject, event: KeyboardEvent): Command | null {
  const { picture } = stage;
  const commands = pieceCommands(picture, pieces);
  const key = shortcutOf(event);
  if (/^\d$/.test(key)) return source && drawing(picture, source, Number(key) || 10);
  const byKey: Record<string, Command | null> = {
    f: commands.flip,
    x: commands.exhaust,
    r: commands.roll ?? (source && shuffling(source)),
    n: commands.stepState(event.shiftKey ? -1 : 1),
    l: commands.lock,
    g: commands.group,
    u: commands.layer(event.shiftKey ? "front" : "back"),
    b: commands.putInBox,
    y: answering(picture, !event.shiftKey),
    t: passingTheTurn(stage),
    delete: commands.trash,
    backspace: commands.trash,
  };
  return byKey[key] ?? null;
}
