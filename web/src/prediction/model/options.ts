import type { Point } from "../../geometry/pose";

/** How pieces are put down: all that a route of arrival may have to say about it. */
export interface PlacementOptions {
  /** By piece, where pieces lie freely, are scattered, or snap to a board. The default is the centre. */
  readonly at?: ReadonlyMap<number, Point>;
  /** How many pieces there end up above the arrivals. Overrides the landing row and the space's `order`. */
  readonly depth?: number | null;
  /** The depth that the drop point stands for, in a space ordered `asInserted`. */
  readonly inserted?: number | null;
  /** Overrides the landing row and the space's `faceOnEnter`. */
  readonly faceUp?: boolean | null;
  readonly turn?: number;
  /** The angle that a piece from off the table starts at. */
  readonly upright?: number;
  /** The player chose these very pieces, so one out of a hidden space keeps the facing that they gave it. */
  readonly played?: boolean;
  /** The angle to be drawn at, where pieces lie freely. */
  readonly angle?: number;
  /** It slid or rode here, which does not count as being put down on whatever is beneath. */
  readonly pushed?: boolean;
  readonly keepRank?: boolean;
  /** It stays just where its base has it, and so takes no landing row. */
  readonly carried?: boolean;
  /** On a board. With neither a spot nor a point, a piece takes the first of the emptiest. */
  readonly spot?: string | null;
  /** The landing row that the player chose, from 0. */
  readonly row?: number | null;
  /** The player chose the angle, so the landing row does not. */
  readonly ownAngle?: boolean;
}
