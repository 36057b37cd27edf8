/** The editor's context menu. */

import type { Point } from "../../geometry/pose";
import type { Command } from "../../protocol/wire.generated";
import { fromScreen } from "../../table/layout/camera";
import { type Candidate, MODIFIER, submenu } from "../../table/menus/entries";
import type { Submenu } from "../../table/stage/overlays";
import { fewestFor } from "../geometry/arrange";
import { arrange, removeCorner, selectAll, selectedPieceCommands, trash, turn } from "../model/actions";
import { ARRANGEMENTS } from "../model/arrangements";
import { canPaste, copy, cut, duplicate, paste } from "../model/clipboard";
import { handleAt, thingAt } from "../model/picking";
import { type EditSession, SELECTING } from "../model/session";
import { PRESETS } from "../model/stamps";
import { DRAWING_TOOLS } from "../model/tools";

export function openMenu(session: EditSession, point: Point): void {
  session.takeUp(SELECTING);
  const [handle, thing] = [handleAt(session, point), thingAt(session, point)];
  if (!handle && !(thing && session.selection().includes(thing))) session.pick(thing ? [thing] : []);
  const at = fromScreen(session.stage.camera.view, point);
  const pasting = canPaste() && { label: "Paste here", shortcut: `${MODIFIER} V`, run: () => paste(session, at) };
  const corner = handle?.kind === "corner" && {
    label: "Remove this corner",
    run: () => removeCorner(session, handle.index),
  };
  const menu = session.selection().length ? selectionMenu(session, corner, pasting) : feltMenu(session, pasting);
  session.stage.overlays.update({ menu: { ...menu, at: point } });
}

function selectionMenu(session: EditSession, corner: Candidate, pasting: Candidate): Submenu {
  const selection = session.selection();
  const { flip, lock, stepState, putInBox } = selectedPieceCommands(session);
  const entry = (label: string, command: Command | null, shortcut?: string) =>
    command && { label, shortcut, run: () => session.act(command) };
  const arranging = ARRANGEMENTS.map(
    ([how, label]) => session.movers.length >= fewestFor(how) && { label, run: () => arrange(session, how) },
  );
  return submenu(
    selection.length > 1 ? `${selection.length} selected` : (selection[0]?.label ?? ""),
    [corner],
    [
      { label: "Duplicate", shortcut: `${MODIFIER} D`, run: () => duplicate(session) },
      { label: "Copy", shortcut: `${MODIFIER} C`, run: () => copy(session) },
      { label: "Cut", shortcut: `${MODIFIER} X`, run: () => cut(session) },
      pasting,
    ],
    [
      submenu("Arrange", arranging.slice(0, 4), arranging.slice(4)),
      { label: "Turn left", shortcut: "Shift Q", run: () => turn(session, -90) },
      { label: "Turn right", shortcut: "Shift E", run: () => turn(session, 90) },
      entry("Flip", flip, "F"),
      entry("Next state", stepState(1)),
      entry(lock?.do === "lock" && lock.on ? "Lock" : "Unlock", lock, "L"),
    ],
    [entry("Put in the box", putInBox), { label: "Delete", shortcut: "Del", danger: true, run: () => trash(session) }],
  );
}

function feltMenu(session: EditSession, pasting: Candidate): Submenu {
  return submenu(
    "The table",
    [pasting],
    [
      submenu(
        "Add a space",
        PRESETS.map((stamp) => ({ label: stamp.label, run: () => session.takeUp({ kind: "draw", stamp }) })),
        DRAWING_TOOLS.map(({ label, key, tool }) => ({ label, shortcut: key, run: () => session.takeUp(tool) })),
      ),
      { label: "Add a piece…", shortcut: "A", run: () => session.update({ side: "pieces" }) },
    ],
    [
      { label: "Select all", shortcut: `${MODIFIER} A`, run: () => selectAll(session) },
      { label: "Fit the table", shortcut: "Home", run: () => session.stage.camera.fit(session.stage.upright) },
    ],
  );
}
