/** What the panels need to know of a player who uses fingers. */

import type { Point } from "../../geometry/pose";
import { isTouchScreen } from "../../platform/screens";
import type { Way } from "./dropChoices";

export interface TouchDrag {
  choose(way: Way): void;
  turnBy(angle: number): void;
  flip(): void;
  mayFlip(): boolean;
}

export interface Touch {
  /** The table was last handled with a finger, and not with a mouse. */
  readonly inUse: boolean;
  /** The drag that a finger is making, for the buttons that stand in for its keys. */
  readonly drag: TouchDrag | null;
}

export const UNTOUCHED: Touch = { inUse: false, drag: null };

/** A stylus counts as one where it has no keys beside it. */
export const isFinger = ({ pointerType }: Pick<PointerEvent, "pointerType">): boolean =>
  pointerType === "touch" || (pointerType === "pen" && isTouchScreen());

/** What of the drag's buttons is at a point of the window: one of them, or the bar between them. */
export function dragChoiceAt({ x, y }: Point): HTMLElement | null {
  return document.elementFromPoint(x, y)?.closest(".drag-choices button, .drag-choices") ?? null;
}
