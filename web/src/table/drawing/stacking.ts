/** Puts pieces in drawing order with what belongs between them: the spaces on their faces, and their badges. */

import { overlap, toTable } from "../../geometry/pose";
import { spacesOn } from "../../protocol/contents";
import { notesOn } from "../../protocol/notes";
import type { Picture } from "../../protocol/picture";
import { inkOn } from "../../styles/tokens";
import { reframed, screenBounds, type View } from "../layout/camera";
import type { Shown } from "../layout/motion";
import type { Placement } from "../layout/sprite";
import { badgeDrawing, clusterDrawing, hasBadge, pinDrawing } from "./badges";
import { type Attention, canopyDrawings, floorDrawings } from "./ground";
import type { Drawing } from "./layer";
import { type Detail, pieceBounds, pieceDrawing } from "./pieceDrawing";
import type { Sited } from "./spaceDrawing";

const MOST_SHARP = 160;
export const MOST_SHADOWED = 500;

/** What one frame is drawn from. */
export interface Moment extends Attention {
  readonly picture: Picture;
  readonly view: View;
  /** On the server's clock. */
  readonly now: number;
  /** The key of the sprite whose badge the pointer is on. */
  readonly litBadge: string | null;
}

export function pieceDrawings(moment: Moment, pieces: readonly Shown[], settled: boolean): Drawing[] {
  const { picture, view, now } = moment;
  const screen = screenBounds(view);
  const visible = pieces.flatMap((shown) => {
    const at = reframed(view, shown.at, "screen");
    const bounds = pieceBounds(shown, at);
    return overlap(bounds, screen) ? [{ shown, at, bounds }] : [];
  });
  const crowded = visible.length > MOST_SHADOWED;
  const usual: Detail = crowded ? "crowd" : settled && visible.length <= MOST_SHARP ? "sharp" : "quick";
  const lastOnFace = new Map<number, Shown>();
  for (const { shown } of visible) if (shown.sprite.space?.on) lastOnFace.set(shown.sprite.space.on, shown);

  const drawings: Drawing[] = [];
  const canopies = new Map<Shown, Drawing[]>();
  for (const { shown, at, bounds } of visible) {
    drawings.push(pieceDrawing(shown, at, bounds, usual === "sharp" && shown.flying ? "quick" : usual, now));
    if (shown.remainingMs === null && notesOn(picture, shown.sprite.card).length)
      drawings.push(pinDrawing(shown.sprite, at));
    const sites = spacesBorne(picture, shown, at);
    if (sites.length) {
      drawings.push(...floorDrawings(picture, sites, moment));
      const last = lastOnFace.get(shown.sprite.card?.id ?? 0) ?? shown;
      canopies.set(last, [...canopyDrawings(picture, sites), ...(canopies.get(last) ?? [])]);
    }
    drawings.push(...(canopies.get(shown) ?? []));
  }
  for (const { shown, at } of visible) {
    if (hasBadge(shown.sprite)) drawings.push(badgeDrawing(shown.sprite, at, shown.sprite.key === moment.litBadge));
    if (shown.sprite.clusterd && !shown.sprite.lift && shown.remainingMs === null)
      drawings.push(clusterDrawing(shown.sprite, at));
  }
  return drawings;
}

/** They go by where the piece is drawn in this frame, so that they never trail it. */
function spacesBorne(picture: Picture, { sprite, changeAnimation, remainingMs }: Shown, bearer: Placement): Sited[] {
  if (!sprite.card || changeAnimation?.kind === "flip" || remainingMs !== null) return [];
  return spacesOn(picture, sprite.card.id).map((space) => {
    const local = { x: space.x * bearer.scale, y: space.y * bearer.scale, rotation: space.rotation };
    return { space, at: { ...bearer, ...toTable(bearer, local) }, ink: inkOn(sprite.side.face.paper) };
  });
}

/** A piece on its way to another place passes over the rest, and so does all that lies on it. */
export function flyingLast(pieces: readonly Shown[]): readonly Shown[] {
  if (!pieces.some(({ flying }) => flying)) return pieces;
  const aloft = new Set<number>();
  const [low, high]: [Shown[], Shown[]] = [[], []];
  // Attachments come straight before their host, and go high or low with it.
  const attached: Shown[] = [];
  for (const shown of pieces) {
    const { card, space, heap, side } = shown.sprite;
    if (card?.link) {
      attached.push(shown);
      continue;
    }
    const bases = [space?.on ?? 0, ...((heap?.pile ?? card)?.on ?? [])];
    const flies = (shown.flying && side.kind !== "annotation") || bases.some((base) => aloft.has(base));
    if (flies && card) aloft.add(card.id);
    (flies ? high : low).push(...attached.splice(0), shown);
  }
  return [...low, ...high, ...attached];
}
