/** What this player is in the middle of doing. None of it is shared or stored. */

import type { Bounds, Point, Pose } from "../../geometry/pose";
import type { Landing } from "../../prediction/actions/move";
import type { DropPreview } from "../../prediction/placement/dropPreview";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import type { Fan } from "../layout/clusters";
import type { Sprite } from "../layout/sprite";
import type { Way } from "./dropChoices";

export type Target =
  | { readonly kind: "card"; readonly sprite: Sprite }
  /** A heap's count, which is also a pile's handle. */
  | { readonly kind: "badge"; readonly sprite: Sprite }
  | { readonly kind: "space"; readonly space: SpaceOutline }
  | { readonly kind: "felt" };

/** A held piece: its centre from the pointer, on the table's axes, and the angle that it has on the open table. */
export interface Held extends Pose {
  readonly piece: PieceView;
  /** Its top card, and its body if it is a whole pile. */
  readonly sprites: readonly Sprite[];
}

export type Destination =
  | /** `gathered`: a pile or an arranged space will take them all, so the pieces close up round the first. */
  { readonly kind: "table"; readonly landing: Landing | null; readonly gathered: boolean }
  | { readonly kind: "strip"; readonly space: SpaceOutline; readonly index: number; readonly scale: number }
  | { readonly kind: "seat"; readonly space: SpaceOutline }
  /** What was drawn out of a bag or bowl stays in it. */
  | { readonly kind: "back" };

/** The space that lights up: the one that will take what is carried, unless a bag or the like does. */
export function litBy(carry: Carry | null): SpaceOutline | undefined {
  const destination = carry?.destination;
  if (!destination || destination.kind === "back") return undefined;
  if (destination.kind !== "table") return destination.space;
  return destination.landing?.into ? undefined : destination.landing?.space;
}

export function dropPreviewOf(carry: Pick<Carry, "destination"> | null): DropPreview | undefined {
  return carry?.destination.kind === "table" ? carry.destination.landing?.dropPreview : undefined;
}

export interface Carry extends Way {
  /** The one under the pointer first. */
  readonly held: readonly Held[];
  /** The angle that each will land at. */
  readonly angles: readonly number[];
  readonly ids: ReadonlySet<number>;
  /** In place of held pieces: one that is being taken out of a bag or bowl. */
  readonly drawnOut?: Sprite;
  readonly pointer: Point;
  readonly faceUp: boolean | null;
  readonly destination: Destination;
  /** There is a host here, whichever way has been chosen. */
  readonly mayAttach?: boolean;
}

/** What a press on the table does in place of handling pieces. `place` is used up by one click, and the rest stay. */
export type Tool =
  | { readonly kind: "pen"; readonly color: string }
  | { readonly kind: "eraser" }
  | { readonly kind: "ruler" }
  | { readonly kind: "place"; place(at: Point): void; readonly preview?: { readonly component: number } };

/** A piece or a space, by its id. With neither, the open table. */
export interface Focused {
  readonly piece?: number;
  readonly space?: number;
}

export interface Interaction {
  /** What the keyboard is on, in the list of spaces and pieces. */
  readonly focus: Focused | null;
  readonly selection: ReadonlySet<number>;
  /** On the screen; null when it is over a panel or out of the window. */
  readonly pointer: Point | null;
  /** The pieces that the next paste moves. */
  readonly cut: ReadonlySet<number>;
  readonly fan: Fan | null;
  readonly carry: Carry | null;
  readonly marquee: Bounds | null;
  readonly panning: boolean;
  readonly tool: Tool | null;
  /** The line that the pen is drawing, on the table. */
  readonly line: { readonly points: readonly Point[]; readonly color: string; readonly size: number } | null;
  /** The ends of the ruler, on the table. */
  readonly measured: readonly [Point, Point] | null;
  /** Stand-ins for what this player has just put on the table, until the server has answered. */
  readonly awaited: readonly Sprite[];
}

export const NOTHING: ReadonlySet<number> = new Set();

export const IDLE: Interaction = {
  focus: null,
  selection: NOTHING,
  pointer: null,
  cut: NOTHING,
  fan: null,
  carry: null,
  marquee: null,
  panning: false,
  tool: null,
  line: null,
  measured: null,
  awaited: [],
};
