import { distance, type Point } from "../../geometry/pose";
import { fromScreen } from "../layout/camera";
import { tap } from "../menus/activate";
import { openMenu, openValues } from "../menus/openMenu";
import { cardToCount } from "../menus/values";
import type { Gesture } from "../stage/gesture";
import { pointOnFace, targetAt } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { isFinger } from "../stage/touch";
import { Dragging } from "./dragging";
import { meantBy } from "./fingertip";
import { Panning } from "./panning";
import { pickUp } from "./pickUp";
import { Selecting, toggleSelected } from "./selecting";
import { supplyAt, TakingOut } from "./takingOut";

/** How many pixels the pointer may stray in a click. */
export const slopFor = (press: Pick<PointerEvent, "pointerType">): number => (isFinger(press) ? 9 : 3);
export const LONG_PRESS_MS = 550;

/** The pointer is down and has not yet moved: this may become a click, a menu, a drag, a pan or a selection. */
export class Pressing implements Gesture {
  private readonly target: Target;
  /** Where the target is taken hold of. */
  private readonly grip: Point;
  private readonly timer: ReturnType<typeof setTimeout>;
  private openedMenu = false;

  constructor(
    private readonly stage: Stage,
    private readonly start: Point,
    private readonly press: Pick<PointerEvent, "shiftKey" | "pointerType">,
  ) {
    this.grip = isFinger(press) ? meantBy(stage, start) : start;
    this.target = targetAt(stage, this.grip);
    this.timer = setTimeout(() => {
      if (stage.interaction.state.tool) return;
      this.openedMenu = true;
      openMenu(stage, this.target, start);
    }, LONG_PRESS_MS);
  }

  move(to: Point): Gesture {
    const { stage, start, target } = this;
    if (distance(start, to) <= slopFor(this.press)) return this;
    this.cancel();
    // Someone who only hesitated before dragging did not want the menu.
    if (this.openedMenu) stage.overlays.update({ menu: null });
    if (stage.interaction.state.tool) return new Panning(stage, start).move(to);
    const supply = this.press.shiftKey ? null : supplyAt(stage, target);
    if (supply) return new TakingOut(stage, supply).move(to);
    const inStrip =
      target.kind === "space" ? !target.space.onTable : "sprite" in target && target.sprite.frame === "screen";
    const held = this.press.shiftKey ? [] : pickUp(stage, target, this.grip);
    if (held.length) return new Dragging(stage, held).move(to);
    const heldFirst = this.openedMenu && isFinger(this.press);
    if (this.press.shiftKey || inStrip || heldFirst)
      return new Selecting(stage, start, inStrip ? "screen" : "table").move(to);
    return new Panning(stage, start).move(to);
  }

  /** What a finger's tap does is left to `Tapping`. */
  release(): void {
    const { stage, target } = this;
    this.cancel();
    if (this.openedMenu) return;
    const { tool } = stage.interaction.state;
    if (tool?.kind === "place") {
      stage.setTool(null);
      tool.place(fromScreen(stage.camera.view, this.start));
    } else if (this.press.shiftKey) {
      toggleSelected(stage, target);
    } else if (!isFinger(this.press)) {
      stage.select([]);
      const counted = cardToCount(stage, target, this.start);
      if (target.kind === "badge") openMenu(stage, target, this.start);
      else if (counted) openValues(stage, [counted], this.start);
      else if (target.kind === "card") tap(stage, target, pointOnFace(stage, target.sprite, this.start));
    }
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
