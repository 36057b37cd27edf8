/** The strip along the bottom of the screen, with the viewer's off-table spaces and the hands that face them. In CSS pixels. */

import { mayAct, spacesOn } from "../connection/contents";
import type { Picture } from "../connection/picture";
import type { SpaceOutline } from "../connection/wire.generated";
import { slots } from "../geometry/arrangement";
import { type Bounds, clamp, type Point, type Size, within } from "../geometry/pose";
import { LayoutBuilder, type Member, membersOf } from "../table/scene/layoutBuilder";
import { facesViewer, heldSpaces } from "../table/scene/seats";
import type { Layout, Sprite } from "../table/scene/sprite";

/** How far a card in the strip rises under the pointer or when selected, as a part of its height. */
export const STRIP_RISE = 0.1;

const MARGIN = 10;
const PADDING = 12;
const GAP = 8;
const POKER_HEIGHT = 88;
const NARROWEST = 360;
/** How much more of the width a hand may take than a space beside it. */
const HAND_SHARE = 3;
const SMALLEST_FACING = 0.5;

export interface Tray extends Bounds {
  readonly space: SpaceOutline;
  /** Pixels to the millimetre. */
  readonly scale: number;
  /** The centre of each slot, from the left, an opened gap included. */
  readonly centres: readonly number[];
}

export interface Strip extends Layout {
  readonly trays: readonly Tray[];
}

/** Room made among the cards for those being dragged in. */
export interface Opening {
  readonly space: number;
  readonly index: number;
}

function stripSpaces(picture: Picture): SpaceOutline[] {
  const { seat } = picture.welcome;
  const facing = spacesOn(picture, 0).filter((space) => facesViewer(picture, space));
  const inTurn = facing.sort((a, b) => Number(a.seat < seat) - Number(b.seat < seat) || a.seat - b.seat);
  return [...(seat ? heldSpaces(picture, seat) : []), ...inTurn, ...(mayAct(picture) ? heldSpaces(picture, 0) : [])];
}

export const cardHeight = (viewport: Size): number => Math.round(clamp(viewport.height * 0.18, 84, 220));

/** In millimetres. Cards fill the strip's height, but a coin is not blown up to match. */
function usualHeight({ welcome }: Picture, members: readonly Member[]): number {
  if (members.some(({ side }) => side.kind === "card")) return 1;
  return welcome.components.find(({ kind }) => kind === "card")?.height ?? POKER_HEIGHT;
}

/** The height that the table has to leave free. */
export function stripHeight(picture: Picture, viewport: Size): number {
  return stripSpaces(picture).length ? cardHeight(viewport) + 2 * PADDING + MARGIN : 0;
}

export function layOutStrip(picture: Picture, viewport: Size, carried: ReadonlySet<number>, opening?: Opening): Strip {
  const builder = new LayoutBuilder(picture);
  const spaces = stripSpaces(picture);
  const height = cardHeight(viewport);
  const share = (space: SpaceOutline) => (space.role === "hand" ? HAND_SHARE : 1);
  const unit = (viewport.width - MARGIN * (spaces.length + 1)) / spaces.reduce((sum, space) => sum + share(space), 0);
  const contents = spaces.map((space) => {
    const all = membersOf(picture, space);
    const full = height / Math.max(usualHeight(picture, all), ...all.map(({ side }) => side.face.height));
    const room = unit * share(space) - 2 * PADDING - GAP * (all.length - 1);
    const sideBySide = room / all.reduce((sum, { side }) => sum + side.face.width, 0);
    // Cards that face outwards are read and counted off from afar, so they shrink before they overlap.
    const scale = space.view === "othersOnly" ? clamp(sideBySide, full * SMALLEST_FACING, full) : full;
    // The tray keeps its width while cards are out of it, so that it does not slide from under the pointer.
    const wanted = all.reduce((sum, { side }) => sum + side.face.width * scale + GAP, 2 * PADDING - GAP);
    const width = Math.min(Math.max(wanted, (NARROWEST * share(space)) / 2), unit * share(space));
    return { space, all, scale, width };
  });
  let left = (viewport.width - contents.reduce((sum, { width }) => sum + width + MARGIN, -MARGIN)) / 2;
  const bottom = viewport.height - MARGIN;
  const y = bottom - PADDING - height / 2;
  const trays = contents.map(({ space, all, scale, width }) => {
    const isStack = space.arrangement === "stack";
    const members: (Member | null)[] = all.filter(({ piece }) => isStack || !piece || !carried.has(piece.id));
    if (opening?.space === space.id && !isStack) members.splice(opening.index, 0, null);
    const widths = members.map((member) => (member ? member.side.face.width * scale : (height * 5) / 7));
    const middle = left + width / 2;
    const centres = slots(isStack ? "stack" : "row", widths, width - 2 * PADDING, GAP).map(({ x }) => middle + x);
    builder.addSpace(space, { frame: "screen", x: middle, y, rotation: 0, scale });
    for (const [index, member] of members.entries()) {
      const piece = member?.piece;
      const rotation = piece
        ? (space.rotate === "follow" ? piece.turn : piece.rotation) + (piece.exhausted ? 90 : 0)
        : 0;
      if (member)
        builder.add(member, space, { frame: "screen", x: centres[index] ?? middle, y, rotation, scale }, index);
    }
    const tray = { space, scale, centres, left, right: left + width, top: bottom - height - 2 * PADDING, bottom };
    left += width + MARGIN;
    return tray;
  });
  return { sprites: builder.sprites, places: builder.places, trays };
}

export function trayAt(strip: Strip, point: Point): Tray | undefined {
  return strip.trays.find((tray) => within({ ...tray, bottom: Infinity }, point));
}

/** Which slot of a tray is nearest. The tray must have been laid out with an opening. */
export function slotNearest(tray: Tray, x: number): number {
  const gaps = tray.centres.map((centre) => Math.abs(centre - x));
  return Math.max(0, gaps.indexOf(Math.min(...gaps)));
}

/** As it is drawn while it is pointed at or selected. On the table, a card stays where it is. */
export function raised(sprite: Sprite): Sprite {
  if (sprite.frame !== "screen") return sprite;
  return { ...sprite, y: sprite.y - sprite.side.face.height * sprite.scale * STRIP_RISE };
}
