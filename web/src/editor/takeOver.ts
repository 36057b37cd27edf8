/** Puts the editor in charge of a stage's pointer, and of what is drawn over it. */

import { Panning } from "../table/gestures/panning";
import { Pressing as PressingInPlay } from "../table/gestures/pressing";
import { trayAt } from "../table/layout/handStrip";
import { putToolDown } from "../table/menus/annotating";
import type { Editing } from "../table/stage/editing";
import { handAt } from "../table/stage/hitTest";
import { editorDrawings } from "./editorDrawings";
import { drawing, foreshadow, measuring } from "./gestures/drawing";
import { openMenu } from "./gestures/menu";
import { Pressing } from "./gestures/pressing";
import { removeCorner } from "./model/actions";
import { frameOf, handleAt, thingAt } from "./model/picking";
import type { EditSession } from "./model/session";

const RESIZE_CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

/** Until what it returns is called. */
export function takeOver(session: EditSession): () => void {
  const { stage } = session;
  putToolDown(stage);
  stage.editing = editingBy(session);
  const release = session.follow();
  return () => {
    stage.editing = null;
    putToolDown(stage);
    release();
  };
}

function editingBy(session: EditSession): Editing {
  const { stage } = session;
  let wasDrawing = false;
  return {
    shown: session.shown,
    press(at, event) {
      const { tool, pans } = session.state;
      wasDrawing = tool.kind === "draw";
      const hand =
        trayAt(stage.strip(), at)?.space ??
        (tool.kind === "select" && !handleAt(session, at) ? handAt(stage, at) : undefined);
      const place = hand && session.target.plan.state.spaces.get(hand.id);
      if (place) session.show(place);
      // The cards in the strip are handled as in play.
      if (hand) return new PressingInPlay(stage, at, event);
      if (pans) return new Panning(stage, at);
      if (tool.kind === "draw") return drawing(session, tool.stamp, at, event);
      return tool.kind === "ruler" ? measuring(session, at, event) : new Pressing(session, at, event);
    },
    hover: (at, keys) => foreshadow(session, at, keys),
    doubleClick(at) {
      const handle = handleAt(session, at);
      // The double-click that ends a polygon is on its last corner, which must stay.
      if (handle?.kind === "corner" && !wasDrawing) removeCorner(session, handle.index);
    },
    openMenu: (at) => openMenu(session, at),
    cursor: () => cursorFor(session),
    drawings: () => editorDrawings(session),
    make: (command) => session.make(command, session.here),
  };
}

/** Empty leaves it to the table. */
function cursorFor(session: EditSession): string {
  const { pointer, carry, panning, tool } = session.stage.interaction.state;
  if (!pointer || carry || panning || tool) return "";
  if (session.state.pans) return "grab";
  if (session.state.tool.kind !== "select") return "crosshair";
  const [handle, frame] = [handleAt(session, pointer), frameOf(session)];
  if (handle?.kind === "resize" && frame) {
    const { view } = session.stage.camera;
    const [across, down] = handle.grip;
    const angle = (Math.atan2(down, across) * 180) / Math.PI + frame.rotation - view.angle;
    return RESIZE_CURSORS[((Math.round(angle / 45) % 4) + 4) % 4] ?? "";
  }
  if (handle) return { turn: "grab", edge: "copy", corner: "crosshair", resize: "" }[handle.kind];
  return session.state.held || thingAt(session, pointer) ? "move" : "default";
}
