/** The tools that add spaces, and the ruler. Points are on the screen, unless they are called `from` or `at`. */

import { distance, ORIGIN, type Point, turned } from "../../geometry/pose";
import { Panning } from "../../table/gestures/panning";
import { slopFor } from "../../table/gestures/pressing";
import { fromScreen, toScreen } from "../../table/layout/camera";
import type { Gesture, Modifiers } from "../../table/stage/gesture";
import { type Box, boundsOf, type Figure, polygonThrough, shifted, turnedAbout } from "../geometry/boxes";
import type { Guide } from "../geometry/snapping";
import { addSpace } from "../model/actions";
import { checkDrop } from "../model/dropCheck";
import { type EditSession, SELECTING } from "../model/session";
import { draggedOut, figuresOf, repeats, type Stamp, settingsOf, wholeSize } from "../model/stamps";
import { millimetres } from "./editDrag";
import { Snapper } from "./magnets";

/** In pixels: a click this near the first corner closes a polygon, and one this near the last adds nothing. */
const CLOSING = 9;

interface Draft {
  readonly box: Box;
  readonly figures: readonly Figure[];
  readonly guides: readonly Guide[];
}

/** At its usual size, centred on the pointer. */
function stamped(session: EditSession, stamp: Stamp, point: Point, keys: Modifiers): Draft {
  const { camera } = session.stage;
  const loose = { ...fromScreen(camera.view, point), rotation: camera.heading, ...wholeSize(stamp) };
  const { by, guides } = new Snapper(session).box(boundsOf(loose), keys);
  const box = shifted(loose, by);
  return { box, figures: figuresOf(stamp, box), guides };
}

function show(session: EditSession, { figures, guides }: Draft, measures?: string): void {
  const dropCheck = checkDrop(session.stage.picture, session.things(), figures, []);
  session.update({ feedback: { ghosts: figures, guides, dropCheck, measures } });
}

/** The tool stays in hand after a refusal, for another try. */
async function add(session: EditSession, stamp: Stamp, { box, figures }: Omit<Draft, "guides">): Promise<void> {
  const { tool, corners } = session.state;
  session.takeUp(SELECTING);
  const done = await addSpace(session, stamp.name, settingsOf(stamp, box, figures), box, figures);
  if (!done && session.state.tool === SELECTING) session.update({ tool, corners });
}

/** What a click would do with the tool in hand. */
export function foreshadow(session: EditSession, point: Point | null, keys: Modifiers): void {
  const { tool } = session.state;
  if (tool.kind !== "draw") return;
  if (!point) session.update({ feedback: null });
  else if (tool.stamp.shape !== "polygon") show(session, stamped(session, tool.stamp, point, keys));
  else {
    const { at, guides } = new Snapper(session).point(fromScreen(session.stage.camera.view, point), keys);
    session.update({ feedback: { next: at, guides } });
  }
}

export function finishPolygon(session: EditSession): void {
  const { tool, corners } = session.state;
  if (tool.kind !== "draw" || !corners.length) return;
  const figure = polygonThrough(corners);
  if (corners.length < 3) session.tell("A polygon needs three corners or more.");
  else add(session, tool.stamp, { box: figure, figures: [figure] });
}

function addCorner(session: EditSession, point: Point, keys: Modifiers): void {
  const [{ corners }, { view }] = [session.state, session.stage.camera];
  const isOn = (corner: Point | undefined) => corner && distance(toScreen(view, corner), point) <= CLOSING;
  if (isOn(corners[0]) || isOn(corners.at(-1))) finishPolygon(session);
  else
    session.update({ corners: [...corners, new Snapper(session).point(fromScreen(view, point), keys).at], note: null });
}

/** A click puts it down at its usual size, and a drag draws it out. With Shift its sides are equal. */
export function drawing(session: EditSession, stamp: Stamp, start: Point, press: PointerEvent): Gesture {
  const { stage } = session;
  const snapper = new Snapper(session);
  const from = snapper.point(fromScreen(stage.camera.view, start), press).at;
  const upright = ({ x, y }: Point) => turned(x, y, -stage.camera.heading);
  let draft: Draft | undefined;
  return {
    move(to, keys = {}) {
      if (!draft && distance(start, to) <= 2 * slopFor(press)) return this;
      if (!repeats(stamp)) return new Panning(stage, start).move(to);
      const { at, guides } = snapper.point(fromScreen(stage.camera.view, to), keys);
      const square = draggedOut(stamp, upright(from), upright(at), Boolean(keys.shiftKey));
      const box = turnedAbout(square, ORIGIN, stage.camera.heading);
      draft = { box, figures: figuresOf(stamp, box), guides };
      const { width = 0, height = 0 } = draft.figures[0] ?? {};
      show(session, draft, `${millimetres(width)} × ${millimetres(height)}`);
      return this;
    },
    release() {
      if (stamp.shape === "polygon") addCorner(session, start, press);
      else add(session, stamp, draft ?? stamped(session, stamp, start, press));
    },
    cancel: () => session.update({ feedback: null }),
  };
}

/** With Shift, along one axis only. */
export function measuring(session: EditSession, start: Point, press: Modifiers): Gesture {
  const [{ camera }, snapper] = [session.stage, new Snapper(session)];
  const from = snapper.point(fromScreen(camera.view, start), press).at;
  session.update({ measure: null });
  return {
    move(to, keys = {}) {
      const { at, guides } = snapper.point(fromScreen(camera.view, to), keys);
      const level = Math.abs(at.x - from.x) > Math.abs(at.y - from.y) ? { ...at, y: from.y } : { ...at, x: from.x };
      session.update({ measure: [from, keys.shiftKey ? level : at], feedback: { guides } });
      return this;
    },
    release: () => session.update({ feedback: null }),
    cancel: () => session.update({ feedback: null, measure: null }),
  };
}
