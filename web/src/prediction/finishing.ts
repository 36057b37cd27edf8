/** From a settled sketch to a picture like those that the server sends. */

import { piecesIn, spacesOn, topCard } from "../protocol/contents";
import { kindOf, type Picture } from "../protocol/picture";
import { type DetailsView, NO_DETAILS, type PieceView, type SpaceCount } from "../protocol/wire.generated";
import type { Sketch } from "./model/draft";
import { inSpace, inside, isTwoSided, outwardsFrom, type Place } from "./model/places";
import { showsOnlyTop } from "./model/poses";

export function finish(sketch: Sketch): Picture {
  const counts = recount(sketch);
  const written = [...sketch.written].flatMap((id) => sketch.now.pieces.get(id) ?? []);
  const lapsed = written.flatMap(({ id }) => spacesOutOfSight(sketch, id));
  for (const piece of written) showFacingAsOthersDo(sketch, piece);
  for (const place of sketch.opened.values()) if (place.pile) closeUp(sketch, place.pile);
  for (const id of new Set(written.map(({ pile }) => pile))) closeUp(sketch, id);
  for (const id of new Set([...[...sketch.opened.values()].map(({ space }) => space), ...lapsed])) {
    const space = sketch.now.spaces.get(id);
    if (space && (!space.listed || space.arrangement === "bag" || lapsed.includes(id))) unlist(sketch, inSpace(id));
    else if (showsOnlyTop(sketch.now, space)) unlist(sketch, inSpace(id), 1);
  }
  const spaces = new Map(lapsed.length ? sketch.now.spaces : []);
  for (const id of lapsed) for (const each of [spaces, counts]) each.delete(id);
  return { ...sketch.now, counts, spaces: lapsed.length ? spaces : sketch.now.spaces };
}

function recount(sketch: Sketch): Map<number, SpaceCount> {
  const { before, now } = sketch;
  const counts = new Map(before.counts);
  const spacesMade = [...sketch.written].flatMap((id) => (before.pieces.has(id) ? [] : spacesOn(now, id)));
  for (const id of [
    ...spacesMade.map(({ id }) => id),
    ...[...sketch.disturbed.values()].map(({ place }) => place.space),
  ]) {
    if (now.spaces.get(id)?.listed) counts.set(id, { space: id, count: sketch.count(inSpace(id)), backs: [] });
  }
  // Someone shut out gets one total where that begins.
  for (const id of sketch.written) {
    const piece = now.pieces.get(id);
    if (!piece || piece.pile || before.spaces.get(piece.space)?.listed !== false) continue;
    const outermost = outwardsFrom(now, piece.space).findLast((space) => !space.listed);
    const known = counts.get(outermost?.id ?? 0);
    if (known?.count == null) continue;
    const arrived = totalOf(sketch, piece);
    const backs = new Map(known.backs);
    const showsBacks = outermost?.holder && (backs.size || !known.count) && outermost.arrangement !== "bag";
    if (showsBacks && isTwoSided(now, piece)) backs.set(piece.component, (backs.get(piece.component) ?? 0) + arrived);
    counts.set(known.space, { ...known, count: known.count + arrived, backs: [...backs] });
  }
  return counts;
}

/** Its cards, and all that is in its spaces. */
function totalOf(sketch: Sketch, piece: PieceView): number {
  if (piece.count) return sketch.count(inside(piece));
  let total = 1;
  for (const { id } of spacesOn(sketch.now, piece.id)) {
    total += sketch.count(inSpace(id));
    for (const member of piecesIn(sketch.now, id)) total += totalOf(sketch, member) - 1;
  }
  return total;
}

function spacesOutOfSight(sketch: Sketch, bearer: number, hidden = false): number[] {
  const { now } = sketch;
  const unseen = hidden || now.spaces.get(now.pieces.get(bearer)?.space ?? 0)?.listed === false;
  const spaces = spacesOn(now, bearer).filter((space) => unseen || !sketch.inPlay(space));
  return spaces.flatMap(({ id }) => [id, ...piecesIn(now, id).flatMap((on) => spacesOutOfSight(sketch, on.id, true))]);
}

/** Where pieces face outwards, the facing is the holder's business. */
function showFacingAsOthersDo(sketch: Sketch, piece: PieceView): void {
  const { spaces, welcome } = sketch.now;
  const space = spaces.get(piece.space);
  if (space?.view === "othersOnly" && space.holder !== welcome.seat) sketch.store(piece.id, { ...piece, faceUp: true });
}

/** A pile lists its top card. What is in a holder is told in its details. */
function closeUp(sketch: Sketch, id: number): void {
  const piece = sketch.now.pieces.get(id);
  if (!piece) return;
  const within = sketch.listed(inside(piece));
  const top = topCard(sketch.now, piece);
  if (piece.count) {
    sketch.store(id, { ...piece, count: sketch.count(inside(piece)), component: top.component, faceUp: top.faceUp });
    unlist(sketch, inside(piece), 1);
    sketch.store(top.id, { ...top, z: 0 });
  } else if (within.length) {
    if (piece.card !== null) sketch.store(id, { ...piece, details: detailsWith(sketch.now, piece, within) });
    unlist(sketch, inside(piece));
  }
}

function detailsWith(picture: Picture, holder: PieceView, arrivals: readonly PieceView[]): DetailsView {
  const details = holder.details ?? NO_DETAILS;
  const kind = kindOf(picture, holder);
  if (kind === "bag") return { ...details, inside: details.inside + arrivals.length };
  const inlays = [...details.inlays, ...arrivals.map(({ component, card, state }) => ({ component, card, state }))];
  return { ...details, inlays: kind === "bowl" ? inlays.slice(0, 1) : inlays };
}

function unlist(sketch: Sketch, place: Place, butTop = 0): void {
  for (const piece of sketch.listed(place).toReversed().slice(butTop)) {
    unlist(sketch, inside(piece));
    sketch.store(piece.id, undefined);
  }
}
