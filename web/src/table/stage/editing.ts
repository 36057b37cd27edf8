import type { Point } from "../../geometry/pose";
import type { Picture } from "../../protocol/picture";
import type { Command } from "../../protocol/wire.generated";
import type { Drawing } from "../drawing/layer";
import type { Gesture, Modifiers } from "./gesture";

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
