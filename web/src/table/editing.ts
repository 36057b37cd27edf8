import type { Picture } from "../connection/picture";
import type { Command } from "../connection/wire.generated";
import type { Point } from "../geometry/pose";
import type { Gesture, Modifiers } from "./gestures/gesture";
import type { Drawing } from "./scene/layer";

/** What the editor or a replay takes over while it is open. Its code is fetched apart, so the table knows only this of it. */
export interface Editing {
  /** With the edits that are under way laid over it. */
  shown(picture: Picture): Picture;
  /** Points are on the screen. */
  press(at: Point, event: PointerEvent): Gesture;
  hover(at: Point | null, keys: Modifiers): void;
  doubleClick(at: Point): void;
  openMenu(at: Point): void;
  cursor(): string;
  /** Over the pieces. */
  drawings(): Drawing[];
  /** Acts, and selects what that makes. */
  make(command: Command): void;
}
