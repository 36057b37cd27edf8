/** The pointer and the keys in a replay. They move the view and enlarge cards, and handle nothing. */

import { distance, type Point } from "../geometry/pose";
import { isForADialog, isIn, listenWithMagnifier, pressForZoom } from "../table/gestures/keyboard";
import { Panning } from "../table/gestures/panning";
import { slopFor } from "../table/gestures/pressing";
import { shortcutOf } from "../table/gestures/shortcuts";
import type { Editing } from "../table/stage/editing";
import type { Gesture } from "../table/stage/gesture";
import { targetAt } from "../table/stage/hitTest";
import type { Stage } from "../table/stage/stage";
import type { Replay } from "./replay";

export function replayPointer(stage: Stage): Editing {
  const readableAt = (at: Point | null) => {
    const target = at && targetAt(stage, at);
    return target && "sprite" in target && target.sprite.side.seen ? target.sprite : null;
  };
  const enlarge = (at: Point) => {
    const sprite = readableAt(at);
    if (sprite) stage.overlays.update({ inspected: { side: sprite.side, piece: sprite.card?.id ?? 0 } });
  };
  const nothing = () => undefined;
  return {
    shown: (picture) => picture,
    press(start, event) {
      const click: Gesture = {
        move: (to) => (distance(start, to) > slopFor(event) ? new Panning(stage, start).move(to) : click),
        release: () => enlarge(start),
        cancel: nothing,
      };
      return click;
    },
    hover: nothing,
    doubleClick: nothing,
    openMenu: enlarge,
    cursor: () => (readableAt(stage.interaction.state.pointer) ? "zoom-in" : "default"),
    drawings: () => [],
    make: nothing,
  };
}

export function listenInReplay(replay: Replay, close: () => void, signal: AbortSignal): void {
  const { stage } = replay;
  listenWithMagnifier(stage, signal, (event) => {
    if (isIn(event, "select") || isForADialog(event) || event.ctrlKey || event.metaKey || event.altKey) return false;
    const key = event.key === " " ? "space" : shortcutOf(event);
    const step = (by: 1 | -1) => (event.shiftKey ? replay.skip(by) : replay.seek(replay.state.step + by));
    if (key === "arrowleft") step(-1);
    else if (key === "arrowright") step(1);
    else if (key === "home") replay.seek(0);
    else if (key === "end") replay.seek(Infinity);
    else if (key === "space" && !isIn(event, "button, a")) replay.togglePlaying();
    else if (key === "escape") close();
    else return pressForZoom(stage, key);
    return true;
  });
}
