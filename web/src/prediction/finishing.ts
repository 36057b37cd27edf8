/** From a settled draft to a picture like those that the server sends. */

import { piecesIn, spacesOn, topCard } from "../protocol/contents";
import { kindOf, type Picture } from "../protocol/picture";
import { type DetailsView, NO_DETAILS, type PieceView, type SpaceCount } from "../protocol/wire.generated";
import type { Draft } from "./model/draft";
import { inSpace, inside, isHidden, isTwoSided, outwardsFrom, type Place } from "./model/places";
import { showsOnlyTop } from "./model/poses";

export function finish(draft: Draft): Picture {
  const counts = recount(draft);
  const written = [...draft.written].flatMap((id) => draft.now.pieces.get(id) ?? []);
  const lapsed = written.flatMap(({ id }) => spacesOutOfSight(draft, id));
  for (const piece of written) showFacingAsOthersDo(draft, piece);
  for (const place of draft.opened.values()) if (place.pile) closeUp(draft, place.pile);
  for (const id of new Set(written.map(({ pile }) => pile))) closeUp(draft, id);
  for (const id of new Set([...[...draft.opened.values()].map(({ space }) => space), ...lapsed])) {
    const space = draft.now.spaces.get(id);
    if (space && (!space.listed || space.arrangement === "bag" || lapsed.includes(id))) unlist(draft, inSpace(id));
    else if (showsOnlyTop(draft.now, space)) unlist(draft, inSpace(id), 1);
  }
  const spaces = new Map(lapsed.length ? draft.now.spaces : []);
  for (const id of lapsed) for (const each of [spaces, counts]) each.delete(id);
  return { ...draft.now, counts, spaces: lapsed.length ? spaces : draft.now.spaces };
}

function recount(draft: Draft): Map<number, SpaceCount> {
  const { before, now } = draft;
  const counts = new Map(before.counts);
  const spacesMade = [...draft.written].flatMap((id) => (before.pieces.has(id) ? [] : spacesOn(now, id)));
  for (const id of [
    ...spacesMade.map(({ id }) => id),
    ...[...draft.disturbed.values()].map(({ place }) => place.space),
  ]) {
    // The sum of a space is the server's to tell.
    const total = counts.get(id)?.total ?? null;
    if (now.spaces.get(id)?.listed) counts.set(id, { space: id, count: draft.count(inSpace(id)), backs: [], total });
  }
  // Someone shut out gets one total where that begins.
  for (const id of draft.written) {
    const piece = now.pieces.get(id);
    if (!piece || piece.pile || before.spaces.get(piece.space)?.listed !== false) continue;
    const outermost = outwardsFrom(now, piece.space).findLast((space) => !space.listed);
    const known = counts.get(outermost?.id ?? 0);
    if (known?.count == null) continue;
    const arrived = totalOf(draft, piece);
    const backs = new Map(known.backs);
    const showsBacks = isHidden(outermost) && (backs.size || !known.count) && outermost?.arrangement !== "bag";
    if (showsBacks && isTwoSided(now, piece)) backs.set(piece.component, (backs.get(piece.component) ?? 0) + arrived);
    counts.set(known.space, { ...known, count: known.count + arrived, backs: [...backs] });
  }
  return counts;
}

/** Its cards, and all that is in its spaces. */
function totalOf(draft: Draft, piece: PieceView): number {
  if (piece.count) return draft.count(inside(piece));
  let total = 1;
  for (const { id } of spacesOn(draft.now, piece.id)) {
    total += draft.count(inSpace(id));
    for (const member of piecesIn(draft.now, id)) total += totalOf(draft, member) - 1;
  }
  return total;
}

function spacesOutOfSight(draft: Draft, bearer: number, hidden = false): number[] {
  const { now } = draft;
  const unseen = hidden || now.spaces.get(now.pieces.get(bearer)?.space ?? 0)?.listed === false;
  const spaces = spacesOn(now, bearer).filter((space) => unseen || !draft.inPlay(space));
  return spaces.flatMap(({ id }) => [id, ...piecesIn(now, id).flatMap((on) => spacesOutOfSight(draft, on.id, true))]);
}

/** Where pieces face outwards, the facing is the holder's business. */
function showFacingAsOthersDo(draft: Draft, piece: PieceView): void {
  const { spaces, welcome } = draft.now;
  const space = spaces.get(piece.space);
  if (space?.view === "othersOnly" && space.holder !== welcome.seat) draft.store(piece.id, { ...piece, faceUp: true });
}

/** A pile lists its top card. What is in a holder is told in its details. */
function closeUp(draft: Draft, id: number): void {
  const piece = draft.now.pieces.get(id);
  if (!piece) return;
  const within = draft.listed(inside(piece));
  const top = topCard(draft.now, piece);
  if (piece.count) {
    draft.store(id, { ...piece, count: draft.count(inside(piece)), component: top.component, faceUp: top.faceUp });
    unlist(draft, inside(piece), 1);
    draft.store(top.id, { ...top, z: 0 });
  } else if (within.length) {
    if (piece.card !== null) draft.store(id, { ...piece, details: detailsWith(draft.now, piece, within) });
    unlist(draft, inside(piece));
  }
}

function detailsWith(picture: Picture, holder: PieceView, arrivals: readonly PieceView[]): DetailsView {
  const details = holder.details ?? NO_DETAILS;
  const kind = kindOf(picture, holder);
  if (kind === "bag") return { ...details, inside: details.inside + arrivals.length };
  const inlays = [
    ...details.inlays,
    ...arrivals.map(({ component, card, state, whose }) => ({ component, card, state, whose })),
  ];
  return { ...details, inlays: kind === "bowl" ? inlays.slice(0, 1) : inlays };
}

function unlist(draft: Draft, place: Place, butTop = 0): void {
  for (const piece of draft.listed(place).toReversed().slice(butTop)) {
    unlist(draft, inside(piece));
    draft.store(piece.id, undefined);
  }
}
