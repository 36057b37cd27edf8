/** The strip along the bottom of the screen, with the viewer's off-table spaces and the hands that face them. In CSS pixels. */

import { slots } from "../../geometry/arrangement";
import { type Bounds, clamp, type Point, type Size, within } from "../../geometry/pose";
import { isNarrow, isShort } from "../../platform/screens";
import { mayAct, spacesOn } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { SpaceOutline } from "../../protocol/wire.generated";
import { heightInRows, inRows, nearestIn, rowsFor } from "./handRows";
import { LayoutBuilder, type Member, membersOf } from "./layoutBuilder";
import { facesViewer, heldSpaces } from "./seats";
import type { Layout, Sprite } from "./sprite";

/** How far a card in the strip rises under the pointer or when selected, as a part of its height. */
export const STRIP_RISE = 0.1;

/** Round the trays, and inside them. */
const ROOMY = { margin: 10, padding: 12 };
const TIGHT = { margin: 5, padding: 8 };
/** The height of a tray with nothing in it, which is still easy to drop a card on. */
export const FOLDED_TRAY = 30;
const GAP = 8;
const POKER_HEIGHT = 88;
const NARROWEST = 360;
/** How much more of the width a hand may take than a space beside it. */
const HAND_SHARE = 3;
const SMALLEST_FACING = 0.5;
/** Up to a tablet held upright, a long hand breaks into rows, if the strip is tall enough for them. */
const WRAPPING = { widest: 900, lowest: 110 };
const MOST_TRAYS_ACROSS_A_PHONE = 2;
/** Between two lines of trays, where the lower ones' names go. */
const LINE_GAP = 10;

export interface Tray extends Bounds {
  readonly space: SpaceOutline;
  /** Pixels to the millimetre. */
  readonly scale: number;
  /** The centre of each slot, in reading order, an opened gap included. */
  readonly centres: readonly Point[];
  readonly slotHeight: number;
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

export const cardHeight = (viewport: Size): number =>
  Math.round(clamp(viewport.height * 0.18, isShort(viewport) ? 76 : 84, 220));

const spacingOn = (viewport: Size) => (isNarrow(viewport) || isShort(viewport) ? TIGHT : ROOMY);

/** In millimetres. Cards fill the strip's height, but a coin is not blown up to match. */
function usualHeight({ welcome }: Picture, members: readonly Member[]): number {
  if (members.some(({ side }) => side.kind === "card")) return 1;
  return welcome.components.find(({ kind }) => kind === "card")?.height ?? POKER_HEIGHT;
}

/** The height that the table has to leave free. */
export function stripHeight(picture: Picture, viewport: Size): number {
  const { margin, padding } = spacingOn(viewport);
  return stripSpaces(picture).length ? cardHeight(viewport) + 2 * padding + margin : 0;
}

export const isStripEmpty = (picture: Picture): boolean =>
  stripSpaces(picture).every((space) => !membersOf(picture, space).length);

export function layOutStrip(picture: Picture, viewport: Size, carried: ReadonlySet<number>, opening?: Opening): Strip {
  const builder = new LayoutBuilder(picture);
  const spaces = stripSpaces(picture);
  const { margin, padding } = spacingOn(viewport);
  const lines = inRows(spaces, isNarrow(viewport) && spaces.length > MOST_TRAYS_ACROSS_A_PHONE ? 2 : 1);
  const pitch = (cardHeight(viewport) + 2 * padding + LINE_GAP) / lines.length;
  const height = pitch - LINE_GAP - 2 * padding;
  const trays = lines.flatMap((line, number) => {
    const bottom = viewport.height - margin - (lines.length - 1 - number) * pitch;
    const contents = measured(picture, viewport, line, height);
    let left = (viewport.width - contents.reduce((sum, { width }) => sum + width + margin, -margin)) / 2;
    return contents.map(({ space, all, scale, width, rows }) => {
      const isStack = space.arrangement === "stack";
      const members: (Member | null)[] = all.filter(({ piece }) => isStack || !piece || !carried.has(piece.id));
      if (opening?.space === space.id && !isStack) members.splice(opening.index, 0, null);
      const slotHeight = height * heightInRows(rows);
      const widths = members.map((member) => (member ? member.side.face.width * scale : (slotHeight * 5) / 7));
      const tall = members.length || lines.length > 1 ? height + 2 * padding : FOLDED_TRAY;
      const middle = { x: left + width / 2, y: bottom - tall / 2 };
      const centres = inRows(widths, rows).flatMap((row, index) => {
        const y = middle.y + (rows > 1 ? (index / (rows - 1) - 0.5) * (height - slotHeight) : 0);
        return slots(isStack ? "stack" : "row", row, width - 2 * padding, GAP).map(({ x }) => ({ x: middle.x + x, y }));
      });
      builder.addSpace(space, { frame: "screen", ...middle, rotation: 0, scale });
      for (const [index, member] of members.entries()) {
        const piece = member?.piece;
        const rotation = piece
          ? (space.rotate === "follow" ? piece.turn : piece.rotation) + (piece.exhausted ? 90 : 0)
          : 0;
        if (member)
          builder.add(member, space, { frame: "screen", ...(centres[index] ?? middle), rotation, scale }, index);
      }
      const bounds = { left, right: left + width, top: bottom - tall, bottom };
      left += width + margin;
      return { space, scale, centres, slotHeight, ...bounds };
    });
  });
  return { sprites: builder.sprites, places: builder.places, trays };
}

/** Shares the screen's width among one line of trays. `height` is what they have inside. */
function measured(picture: Picture, viewport: Size, spaces: readonly SpaceOutline[], height: number) {
  const { margin, padding } = spacingOn(viewport);
  const share = (space: SpaceOutline) => (space.role === "hand" ? HAND_SHARE : 1);
  const unit = (viewport.width - margin * (spaces.length + 1)) / spaces.reduce((sum, space) => sum + share(space), 0);
  const mayWrap = viewport.width < WRAPPING.widest && height >= WRAPPING.lowest;
  return spaces.map((space) => {
    const all = membersOf(picture, space);
    const full = height / Math.max(usualHeight(picture, all), ...all.map(({ side }) => side.face.height));
    const widths = all.map(({ side }) => side.face.width);
    const total = widths.reduce((sum, width) => sum + width, 0);
    const room = unit * share(space) - 2 * padding;
    const facesOutwards = space.view === "othersOnly";
    const wraps = mayWrap && !facesOutwards && space.arrangement !== "stack" && all.length > 1;
    const rows = wraps ? Math.min(all.length, rowsFor(all.length, Math.max(...widths) * full, room)) : 1;
    const sideBySide = (room - GAP * (all.length - 1)) / total;
    // Cards that face outwards are read and counted off from afar, so they shrink before they overlap.
    const scale = facesOutwards ? clamp(sideBySide, full * SMALLEST_FACING, full) : full * heightInRows(rows);
    // The tray keeps its width while cards are out of it, so that it does not slide from under the pointer.
    const wanted = total * scale + GAP * (all.length - 1) + 2 * padding;
    const width = Math.min(Math.max(wanted, (NARROWEST * share(space)) / 2), unit * share(space));
    return { space, all, scale, width, rows };
  });
}

export function trayAt(strip: Strip, point: Point): Tray | undefined {
  return strip.trays.findLast((tray) => within({ ...tray, bottom: Infinity }, point));
}

/** Which slot of a tray is nearest. The tray must have been laid out with an opening. */
export const slotNearest = (tray: Tray, point: Point): number => nearestIn(tray.centres, tray.slotHeight, point);

/** As it is drawn while it is pointed at or selected. On the table, a card stays where it is. */
export function raised(sprite: Sprite): Sprite {
  if (sprite.frame !== "screen") return sprite;
  return { ...sprite, y: sprite.y - sprite.side.face.height * sprite.scale * STRIP_RISE };
}
