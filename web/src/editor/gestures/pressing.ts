import { distance, type Point } from "../../geometry/pose";
import { Dragging } from "../../table/gestures/dragging";
import { Panning } from "../../table/gestures/panning";
import { pickUp } from "../../table/gestures/pickUp";
import { LONG_PRESS_MS, slopFor } from "../../table/gestures/pressing";
import { fromScreen, toScreen } from "../../table/layout/camera";
import type { Gesture, Modifiers } from "../../table/stage/gesture";
import { targetAt } from "../../table/stage/hitTest";
import { between, boundsOf, shifted, uprightAround } from "../geometry/boxes";
import { handleAt, marqueeBetween, thingAt, thingsWithin } from "../model/picking";
import type { EditSession } from "../model/session";
import { goesWith, isSpace, keysOf, outermost } from "../model/things";
import { EditDrag } from "./editDrag";
import { Snapper } from "./magnets";
import { openMenu } from "./menu";
import { byHandle, moving } from "./outcomes";

/** With the selecting tool, the pointer is down and has not yet moved. */
export class Pressing implements Gesture {
  private readonly timer: ReturnType<typeof setTimeout> | undefined;
  private openedMenu = false;

  constructor(
    private readonly session: EditSession,
    private readonly start: Point,
    private readonly press: Pick<PointerEvent, "shiftKey" | "pointerType">,
  ) {
    if (press.pointerType === "mouse") return;
    this.timer = setTimeout(() => {
      this.openedMenu = true;
      openMenu(session, start);
    }, LONG_PRESS_MS);
  }

  move(to: Point, keys: Modifiers = {}): Gesture {
    if (this.openedMenu || distance(this.start, to) <= slopFor(this.press)) return this;
    this.cancel();
    return this.drag().move(to, keys);
  }

  release(): void {
    const { session, start } = this;
    this.cancel();
    if (this.openedMenu || handleAt(session, start)) return;
    const [thing, selection] = [thingAt(session, start), session.selection()];
    if (!this.press.shiftKey) session.pick(thing ? [thing] : []);
    else if (thing)
      session.pick(selection.includes(thing) ? selection.filter((it) => it !== thing) : [...selection, thing]);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  private drag(): Gesture {
    const { session, start } = this;
    const { stage } = session;
    const from = fromScreen(stage.camera.view, start);
    const [handle, thing] = [handleAt(session, start), thingAt(session, start)];
    if (handle) return new EditDrag(session, byHandle(session, handle, from));
    const isSelected = thing && session.selection().includes(thing);
    if (this.press.shiftKey && !isSelected) return marquee(session, start);
    if (!thing) return new Panning(stage, start);
    const goesAlong = session.movers.length > 1 && goesWith(session.things(), keysOf(session.movers), thing);
    session.pick(isSelected || goesAlong ? session.selection() : [thing]);
    if (session.movers.some(isSpace)) return new EditDrag(session, moving(session, from));
    const held = pickUp(stage, targetAt(stage, start), start);
    if (held.length) return carrying(session, new Dragging(stage, held), from);
    if (thing.pieces.some(({ locked }) => locked)) session.tell(`${thing.label} is locked. Press L to unlock it.`);
    return new Panning(stage, start);
  }
}

function marquee(session: EditSession, start: Point): Gesture {
  const before = session.selection();
  const end = () => session.stage.interaction.update({ marquee: null });
  return {
    move(to) {
      const box = marqueeBetween(start, to);
      session.pick([...before, ...outermost(session.things(), thingsWithin(session, box))]);
      session.stage.interaction.update({ marquee: box });
      return this;
    },
    release: end,
    cancel() {
      session.pick(before);
      end();
    },
  };
}

/** Pieces are carried as in play, with the same landing, and the pointer is drawn to where they snap. */
function carrying(session: EditSession, dragging: Dragging, start: Point): Gesture {
  const { stage, movers } = session;
  const [snapper, whole] = [new Snapper(session, movers), uprightAround(movers.map(({ box }) => box))];
  let snapped = toScreen(stage.camera.view, start);
  return {
    move(to, keys = {}) {
      const at = fromScreen(stage.camera.view, to);
      const { by, guides } = snapper.box(boundsOf(shifted(whole, between(start, at))), keys);
      // The table's own grid has the last word on a piece.
      const isFree = !stage.picture.welcome.grid;
      snapped = isFree ? toScreen(stage.camera.view, shifted(at, by)) : to;
      dragging.move(snapped);
      session.update({ feedback: isFree ? { guides } : null, note: null });
      return this;
    },
    release() {
      dragging.release(snapped);
      session.update({ feedback: null });
    },
    cancel() {
      dragging.cancel();
      session.update({ feedback: null });
    },
    key: (event) => dragging.key(event),
    survives: () => dragging.survives(),
  };
}
