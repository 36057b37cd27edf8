import { distance, type Point } from "../../geometry/pose";
import { fromScreen } from "../layout/camera";
import { trayAt } from "../layout/handStrip";
import { activate } from "../menus/activate";
import { openMenu } from "../menus/openMenu";
import type { Gesture, Modifiers } from "../stage/gesture";
import { pointOnFace, targetAt } from "../stage/hitTest";
import type { Stage } from "../stage/stage";
import { dragChoiceAt, isFinger } from "../stage/touch";
import { Dragging } from "./dragging";
import { EdgePanning } from "./edgePanning";
import { Erasing } from "./erasing";
import { Fanning } from "./fanning";
import { Measuring } from "./measuring";
import { Panning } from "./panning";
import { PenStroke } from "./penStroke";
import { Pinching } from "./pinching";
import { Pressing, slopFor } from "./pressing";
import { Tapping } from "./tapping";

const LINE_PIXELS = 32;
const WHEEL_ZOOM = 0.0016;
/** A trackpad reports a pinch as small turns of the wheel with Ctrl down. */
const PINCH_ZOOM = 0.01;
const MIDDLE_BUTTON = 1;
const CLICKED_BUTTON = "button:not(:focus-visible, [role=dialog] *)";

/** Feeds the browser's pointer events to whichever gesture is under way. */
export class PointerInput {
  gesture: Gesture | null = null;
  private pinch: Pinching | null = null;
  /** A click that used a tool is no part of a double-click. */
  private pressesSinceTool = 0;
  private readonly down = new Map<number, Point>();
  /** Where a lone finger came down, for as long as lifting it would make a tap. */
  private tapAt: Point | null = null;
  private readonly tapping: Tapping;
  private readonly fanning: Fanning;
  private readonly edgePanning: EdgePanning;

  constructor(
    private readonly stage: Stage,
    private readonly element: HTMLElement,
    signal: AbortSignal,
  ) {
    this.fanning = new Fanning(stage);
    this.tapping = new Tapping(stage, this.fanning, (at) => this.actTwice(at));
    this.edgePanning = new EdgePanning(stage, (finger) => this.gesture?.move(finger));
    // The click that a browser makes of a touch would land on whatever that touch has just opened.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { signal });
    element.addEventListener("pointerdown", (event) => this.press(event), { signal });
    element.addEventListener("dblclick", (event) => this.doubleClick(event), { signal });
    element.addEventListener("contextmenu", (event) => this.contextMenu(event), { signal });
    element.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    // On the window, so that a drag goes on over the panels and beyond the window's edge.
    window.addEventListener("pointermove", (event) => this.move(event), { signal, capture: true });
    window.addEventListener("pointerup", (event) => this.release(event), { signal, capture: true });
    window.addEventListener("pointercancel", (event) => this.lose(event), { signal, capture: true });
    window.addEventListener("blur", () => this.abandon(), { signal });
    document.documentElement.addEventListener("mouseleave", () => this.gesture || this.hover(null), { signal });
    const releases = [
      stage.client.subscribe(() => this.gesture?.survives?.() === false && this.cancel()),
      stage.client.refused.subscribe(({ number }) => number === 0 && this.cancel()),
      () => this.tapping.forget(),
      () => this.fanning.forget(),
    ];
    for (const release of releases) signal.addEventListener("abort", release);
  }

  cancel(): void {
    const { gesture } = this;
    this.gesture = null;
    this.tapAt = null;
    gesture?.cancel();
    this.stage.touch.update({ drag: null });
  }

  /** Another finger may well be scrolling a panel, which the browser also reports as a loss. */
  private lose({ pointerId }: PointerEvent): void {
    if (this.down.has(pointerId)) this.abandon();
  }

  private abandon(): void {
    this.cancel();
    this.down.clear();
    this.pinch = null;
    this.hover(null);
  }

  private pointOf(event: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  private hover(pointer: Point | null, keys: Modifiers = {}): void {
    const { stage } = this;
    stage.interaction.update({ pointer });
    if (!this.gesture) stage.editing?.hover(pointer, keys);
    const overTable = pointer && !trayAt(stage.strip(), pointer) && !this.overHandCard(pointer);
    stage.client.presence.point(overTable ? fromScreen(stage.camera.view, pointer) : null);
  }

  private overHandCard(pointer: Point): boolean {
    const target = this.gesture ? null : targetAt(this.stage, pointer);
    return target?.kind === "card" && target.sprite.frame === "screen";
  }

  private press(event: PointerEvent): void {
    if (event.button > MIDDLE_BUTTON) return;
    const at = this.pointOf(event);
    this.cancel();
    const byFinger = isFinger(event);
    this.stage.touch.update({ inUse: byFinger });
    this.tapping.begin(at);
    this.fanning.forget();
    this.fanning.closeUnless(at);
    // With no click to do it, the chat's field would keep the focus, and the phone its keyboard.
    if (byFinger) this.element.focus({ preventScroll: true });
    // No other finger is down, whatever became of the last one's release.
    if (byFinger && event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, at);
    this.hover(at, event);
    const { tool } = this.stage.interaction.state;
    this.pressesSinceTool = tool ? 0 : this.pressesSinceTool + 1;
    const [one, other] = this.down.values();
    if (byFinger && !other && !tool) this.tapAt = at;
    this.pinch = null;
    if (one && other) this.pinch = new Pinching(this.stage.camera, one, other);
    else if (event.button === MIDDLE_BUTTON) this.gesture = new Panning(this.stage, at);
    else if (tool?.kind === "pen" && this.stage.pointerOnTable)
      this.gesture = new PenStroke(this.stage, tool.color, at);
    else if (tool?.kind === "eraser" && this.stage.pointerOnTable) this.gesture = new Erasing(this.stage, at);
    else if (tool?.kind === "ruler" && this.stage.pointerOnTable) this.gesture = new Measuring(this.stage, at);
    else if (this.stage.editing && !tool) this.gesture = this.stage.editing.press(at, event);
    else this.gesture = new Pressing(this.stage, at, event);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === "mouse" && !this.down.size) this.stage.touch.update({ inUse: false });
    const at = this.pointOf(event);
    if (this.down.has(event.pointerId)) {
      // The release happened somewhere that the page did not hear of.
      if (!event.buttons) this.abandon();
      else this.down.set(event.pointerId, at);
      const [one, other] = this.down.values();
      if (one && other) this.pinch?.move(one, other);
      this.gesture = this.gesture?.move(at, event) ?? null;
      if (isFinger(event)) this.followFinger(at, event);
    } else if (this.gesture) return;
    const isOverTheTable = event.target === this.element;
    this.hover(this.gesture || isOverTheTable ? at : null, event);
    if (this.stage.interaction.state.carry) this.fanning.closeUnless(null);
    else if (!this.gesture && !isFinger(event) && !this.stage.overlays.state.menu)
      this.fanning.hover(isOverTheTable ? at : null);
    // A button that was clicked would otherwise take the Enter that is meant for what is pointed at.
    if (isOverTheTable && document.activeElement?.matches(CLICKED_BUTTON)) this.element.focus({ preventScroll: true });
  }

  private followFinger(at: Point, event: PointerEvent): void {
    const { gesture, stage } = this;
    if (this.tapAt && distance(this.tapAt, at) > slopFor(event)) this.tapAt = null;
    stage.touch.update({ drag: gesture instanceof Dragging ? gesture : null });
    if (stage.interaction.state.carry) this.edgePanning.wake();
  }

  private release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    if (this.stage.touch.state.drag && dragChoiceAt(event)) this.cancel();
    const { gesture, tapAt, stage } = this;
    const [one, other] = this.pinch ? this.down.values() : [];
    // The fingers that remain of a pinch go on moving the view.
    this.pinch = one && other ? new Pinching(stage.camera, one, other) : null;
    this.gesture = one && !other ? new Panning(stage, one) : null;
    this.tapAt = null;
    gesture?.release(this.pointOf(event));
    stage.touch.update({ drag: null });
    if (tapAt && !stage.overlays.state.menu) this.tapping.tap(tapAt);
    if (isFinger(event)) this.hover(null);
  }

  private contextMenu(event: MouseEvent): void {
    event.preventDefault();
    // Android reports a long press as well, but the gesture times that itself, and may yet become a drag.
    if (this.stage.interaction.state.carry || (this.stage.touch.state.inUse && this.down.size)) return;
    this.cancel();
    const at = this.pointOf(event);
    if (this.stage.editing) this.stage.editing.openMenu(at);
    else openMenu(this.stage, targetAt(this.stage, at), at);
  }

  private doubleClick(event: MouseEvent): void {
    if (!event.shiftKey && this.pressesSinceTool >= 2 && !this.stage.touch.state.inUse)
      this.actTwice(this.pointOf(event));
  }

  /** A double-click or a double-tap. Says whether it did something. */
  private actTwice(at: Point): boolean {
    const { stage } = this;
    stage.editing?.doubleClick(at);
    const target = targetAt(stage, at);
    const local = "sprite" in target ? pointOnFace(stage, target.sprite, at) : undefined;
    if (stage.editing || activate(stage, target, local)) return true;
    if ("sprite" in target || trayAt(stage.strip(), at)) return false;
    stage.client.presence.ping(fromScreen(stage.camera.view, at));
    return true;
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_ZOOM : WHEEL_ZOOM;
    this.stage.camera.zoomBy(Math.exp(-pixels * rate), this.pointOf(event));
  }
}
