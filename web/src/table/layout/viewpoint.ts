/** From where a seat looks at the table, and what it looks at first. */

import { corners } from "../../geometry/outline";
import { type Point, type Pose, type Size, toTable } from "../../geometry/pose";
import { spacesOn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { SeatView } from "../../protocol/wire.generated";
import { isBoundless } from "./boardShapes";
import { isStripEmpty } from "./handStrip";
import { edgeOf } from "./seats";
import type { Layout } from "./sprite";

/** The view comes no closer than this many pixels across a card, however little is on the table. */
const EASY_WIDTH = 120;
const CARD_WIDTH = 63;

/** What the view opens on. */
export interface Focus {
  /** On the table. All of them are kept in sight. */
  readonly points: readonly Point[];
  /** There is no need to come closer than this. */
  readonly zoom: number;
  /** No hand along the bottom holds anything, so the pieces can have its room. */
  readonly stripIsFolded: boolean;
}

/** Square to the edge that the seat is at, also where three or five seats look across the table at a slant. */
export function viewAngle(table: Size, place: SeatView | undefined): number {
  return place && !place.upright ? (Math.round(edgeOf(place, table).rotation / 90) * 90) % 360 : 0;
}

/** The angles that the view can be turned to: the table's four sides, and facing the seat's own spaces. */
export function viewAngles(picture: Picture, place: SeatView | undefined): number[] {
  const hasOwnSpaces = spacesOn(picture, 0).some((space) => space.onTable && space.perSeat);
  return [0, 90, 180, 270, ...(place && hasOwnSpaces ? [place.rotation] : [])];
}

/** All that is in play on the table, but for other seats' own areas. */
export function focusOn(picture: Picture, layout: Layout): Focus {
  const { seat, components } = picture.welcome;
  const isAnothers = (id: number): boolean => {
    const space = picture.spaces.get(id);
    return Boolean(seat && space && (space.playerArea ? space.seat !== seat : isAnothers(space.parent)));
  };
  const box = (pose: Pose, { width, height }: Size) =>
    rimOf(pose, corners({ shape: "rectangle", width, height, points: [] }));
  const spaces = spacesOn(picture, 0).filter(
    (it) => it.onTable && it.visible && !isAnothers(it.id) && !isBoundless(picture, it),
  );
  const pieces = layout.sprites.filter(
    ({ space }) => !space || isBoundless(picture, space) || (space.onTable && !space.visible && !isAnothers(space.id)),
  );
  const card = components.find(({ kind }) => kind === "card");
  return {
    points: [...spaces.flatMap((it) => rimOf(it, corners(it))), ...pieces.flatMap((it) => box(it, it.side.face))],
    zoom: EASY_WIDTH / (card ? Math.min(card.width, card.height) : CARD_WIDTH),
    stripIsFolded: isStripEmpty(picture),
  };
}

const rimOf = (pose: Pose, rim: readonly Point[]): Point[] => rim.map((it) => toTable(pose, { ...it, rotation: 0 }));
