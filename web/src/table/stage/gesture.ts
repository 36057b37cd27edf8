import type { Point } from "../../geometry/pose";

export type Modifiers = Partial<Pick<MouseEvent, "shiftKey" | "altKey" | "ctrlKey" | "metaKey">>;

/** One state of the pointer between a press and its release. Points are on the screen. */
export interface Gesture {
  /** Returns the state to go on in, which is usually itself. */
  move(to: Point, keys?: Modifiers): Gesture;
  release(at: Point): void;
  /** Leaves everything as it was before the press. */
  cancel(): void;
  /** Says whether it used the key. */
  key?(event: KeyboardEvent): boolean;
  /** The table changed under it. Says whether it can go on. */
  survives?(): boolean;
}
