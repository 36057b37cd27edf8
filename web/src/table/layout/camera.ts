import {
  around,
  type Bounds,
  clamp,
  type Point,
  reach,
  type Size,
  turnBetween,
  turned,
  union,
} from "../../geometry/pose";
import { Signal } from "../../platform/observable";
import { isNarrow, isShort } from "../../platform/screens";
import { prefersReducedMotion } from "../../styles/tokens";
import { FOLDED_TRAY } from "./handStrip";
import { RAIL, SEAT_DEPTH } from "./seats";
import type { Placement } from "./sprite";
import type { Focus } from "./viewpoint";

const EASE_MS = 60;
const CLOSEST_ZOOM = 14;
/** In pixels: room round the table for the seats' name plates, and round a focus for its labels. */
const PLATE_ROOM = { x: 96, y: 30 };
const FOCUS_ROOM = { x: 14, y: 24 };
/** On a screen narrower than this, no plate fits beside the table or the toolbar. */
const NARROW_SCREEN = 900;
/** What the page's buttons take up at the top right. */
const TOOLBAR: Size = { width: 375, height: 54 };
/** On a phone they take two lines at the top when it is upright, and a column at each side when it is not. */
const PHONE_BUTTONS = { top: 108, side: 104 };
/** A phone on its side has little height to spare for labels. */
const SHORT_ROOM = 12;
/** Losing sight of the seats is worth it only if the pieces get this much larger. */
const LEAST_GAIN = 1.12;

/** What has to share the screen. */
interface Setting {
  readonly table: Size;
  readonly stripHeight: number;
  /** Whether there are other seats to leave room for. */
  readonly hasOthers: boolean;
}

/** The table point at the middle of the screen, pixels to the millimetre, and the table's angle that is upright. */
export interface View extends Point {
  readonly zoom: number;
  readonly angle: number;
  readonly viewport: Size;
}

export function toScreen(view: View, point: Point): Point {
  const { x, y } = turned(point.x - view.x, point.y - view.y, -view.angle);
  return { x: view.viewport.width / 2 + x * view.zoom, y: view.viewport.height / 2 + y * view.zoom };
}

export function fromScreen(view: View, point: Point): Point {
  const { width, height } = view.viewport;
  const { x, y } = turned((point.x - width / 2) / view.zoom, (point.y - height / 2) / view.zoom, view.angle);
  return { x: view.x + x, y: view.y + y };
}

/** The same spot on the screen, given in one frame or the other. */
export function reframed(view: View, at: Placement, frame: Placement["frame"]): Placement {
  if (at.frame === frame) return at;
  return frame === "screen"
    ? { frame, ...toScreen(view, at), rotation: at.rotation - view.angle, scale: at.scale * view.zoom }
    : { frame, ...fromScreen(view, at), rotation: at.rotation + view.angle, scale: at.scale / view.zoom };
}

export const screenBounds = ({ viewport }: View): Bounds => ({
  left: 0,
  top: 0,
  right: viewport.width,
  bottom: viewport.height,
});

export class Camera extends Signal {
  view: View = { x: 0, y: 0, zoom: 1, angle: 0, viewport: { width: 0, height: 0 } };
  private goal = this.view;
  private setting: Setting = { table: { width: 1, height: 1 }, stripHeight: 0, hasOthers: false };
  private focus: Focus | undefined;
  /** Until the player moves it, it keeps the table or the focus in sight as the window changes. */
  private fitted = true;

  get moving(): boolean {
    return this.view !== this.goal;
  }

  get isMovedByHand(): boolean {
    return !this.fitted;
  }

  /** The angle that it has, or is turning to. */
  get heading(): number {
    return this.goal.angle;
  }

  /** The part of the screen that is under neither the strip nor the buttons along the top. */
  get clearPart(): Bounds {
    const { viewport } = this.goal;
    // Between panels or above a keyboard, the table is better partly covered than shrunk to nothing.
    const twoLines = Math.min(PHONE_BUTTONS.top, viewport.height / 5);
    const top = isNarrow(viewport) ? twoLines : isShort(viewport) ? 0 : TOOLBAR.height;
    return { left: 0, top, right: viewport.width, bottom: viewport.height - this.setting.stripHeight };
  }

  frame(viewport: Size, setting: Setting): void {
    this.setting = setting;
    this.goal = { ...this.goal, viewport };
    this.go(this.fitted ? this.fitting(this.goal.angle) : this.goal, false);
  }

  /** Without a focus, it takes in the whole table. */
  fit(angle = this.goal.angle, eased = true, focus?: Focus): void {
    this.focus = focus;
    this.fitted = true;
    this.go(this.fitting(angle), eased);
  }

  /** For good, so that the table does not move each time that a hand is emptied. */
  makeRoomForStrip(): void {
    if (!this.focus?.stripIsFolded) return;
    this.focus = { ...this.focus, stripIsFolded: false };
    if (this.fitted) this.go(this.fitting(this.goal.angle), true);
  }

  turn(by: number): void {
    const angle = this.goal.angle + by;
    this.go(this.fitted ? this.fitting(angle) : { ...this.goal, angle }, true);
  }

  /** Brings a point of the table to a point of the screen. */
  place(anchor: Point, at: Point, zoom = this.view.zoom, eased = false): void {
    const zoomed = { ...this.goal, zoom: clamp(zoom, this.onWholeTable(this.goal.angle).zoom / 2, CLOSEST_ZOOM) };
    const there = fromScreen(zoomed, at);
    const { width, height } = this.setting.table;
    const x = clamp(zoomed.x + anchor.x - there.x, -width * 0.75, width * 0.75);
    const y = clamp(zoomed.y + anchor.y - there.y, -height * 0.75, height * 0.75);
    this.fitted = false;
    this.go({ ...zoomed, x, y }, eased);
  }

  zoomBy(factor: number, at: Point = { x: this.view.viewport.width / 2, y: this.view.viewport.height / 2 }): void {
    this.place(fromScreen(this.view, at), at, this.goal.zoom * factor, true);
  }

  /** Looks this many pixels further, where the player has left some of the table out of sight. Says whether it did. */
  reveal({ x, y }: Point): boolean {
    const { view, clearPart: clear } = this;
    const half = reach(this.setting.table, view.angle);
    const table = around(toScreen(view, { x: 0, y: 0 }), (half.x + RAIL) * view.zoom, (half.y + RAIL) * view.zoom);
    const by = {
      x: clamp(x, Math.min(0, table.left - clear.left), Math.max(0, table.right - clear.right)),
      y: clamp(y, Math.min(0, table.top - clear.top), Math.max(0, table.bottom - clear.bottom)),
    };
    if (this.fitted || Math.hypot(by.x, by.y) < 0.01) return false;
    this.place(fromScreen(view, by), { x: 0, y: 0 });
    return true;
  }

  step(elapsedMs: number): void {
    const { view, goal } = this;
    if (view === goal) return;
    const turn = turnBetween(view.angle, goal.angle);
    const shift = Math.hypot(goal.x - view.x, goal.y - view.y) * view.zoom;
    const arrived = shift < 0.5 && Math.abs(turn) < 0.05 && Math.abs(goal.zoom / view.zoom - 1) < 0.001;
    const part = 1 - Math.exp(-elapsedMs / EASE_MS);
    const towards = (from: number, to: number) => from + (to - from) * part;
    // Easing the zoom's inverse keeps the point under the pointer still.
    const zoom = 1 / towards(1 / view.zoom, 1 / goal.zoom);
    this.view = arrived
      ? goal
      : { ...goal, x: towards(view.x, goal.x), y: towards(view.y, goal.y), zoom, angle: view.angle + turn * part };
  }

  private fitting(angle: number): View {
    const whole = this.onWholeTable(angle);
    const close = this.focus?.points.length ? this.onFocus(this.focus, angle) : whole;
    return close.zoom > whole.zoom * LEAST_GAIN ? close : whole;
  }

  private onWholeTable(angle: number): View {
    const { width } = this.goal.viewport;
    const { table, stripHeight, hasOthers } = this.setting;
    const half = reach(table, angle);
    const far = hasOthers ? SEAT_DEPTH : RAIL;
    // With a strip there is no fan of cards at the near edge, so the table can come closer to it.
    const box = { ...around({ x: 0, y: 0 }, half.x + far, half.y + far), bottom: half.y + (stripHeight ? RAIL : far) };
    const room = hasOthers
      ? { x: width < NARROW_SCREEN ? FOCUS_ROOM.x : PLATE_ROOM.x, y: PLATE_ROOM.y }
      : { x: 8, y: 8 };
    return this.showing(box, room, angle);
  }

  private onFocus({ points, zoom, stripIsFolded }: Focus, angle: number): View {
    const box = points.map(({ x, y }) => around(turned(x, y, -angle), 0)).reduce(union);
    return this.showing(box, FOCUS_ROOM, angle, zoom, stripIsFolded ? FOLDED_TRAY + SHORT_ROOM : Infinity);
  }

  /** `box` is in millimetres from the table's centre, on the screen's axes. `room` is left round it, in pixels. */
  private showing(box: Bounds, room: Point, angle: number, closest = CLOSEST_ZOOM, tallestStrip = Infinity): View {
    const { viewport } = this.goal;
    const stripHeight = Math.min(this.setting.stripHeight, tallestStrip);
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const short = isShort(viewport);
    const bottom = stripHeight + (short ? SHORT_ROOM : stripHeight ? FOCUS_ROOM.y : room.y);
    const across = (viewport.width - 2 * (short ? PHONE_BUTTONS.side : room.x)) / width;
    const zoomBelow = (top: number) =>
      clamp(Math.min(across, (viewport.height - top - bottom) / height), 0.001, closest);
    const clearsToolbar = width * zoomBelow(room.y) < viewport.width - 2 * TOOLBAR.width;
    const belowToolbar = this.clearPart.top + (viewport.width < NARROW_SCREEN ? room.y : 0);
    const top = short ? SHORT_ROOM : clearsToolbar ? room.y : belowToolbar;
    const zoom = zoomBelow(top);
    const centre = turned(box.left + width / 2, box.top + height / 2 + (bottom - top) / 2 / zoom, angle);
    return { ...centre, zoom, angle, viewport };
  }

  private go(goal: View, eased: boolean): void {
    this.goal = goal;
    if (!eased || prefersReducedMotion()) this.view = goal;
    this.emit();
  }
}
