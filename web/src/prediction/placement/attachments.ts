/** Cards attached to a host card. The server's table/placement/attachments.py has the same rules. */

import { type Point, type Pose, toTable } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { contentsOf, piecesNamed } from "../../protocol/contents";
import { faceSent, kindOf, type Picture, traitsOf } from "../../protocol/picture";
import type { AttachmentView, PieceView } from "../../protocol/wire.generated";
import { attachedNow, attachedTo, hostOf, ruleOf } from "../model/attachedCards";
import type { Draft } from "../model/draft";
import { seesFace, spaceOf, veilAt } from "../model/places";
import { EXHAUSTED_TURN, holdsPiles } from "../model/poses";
import { byLayer, type Placed } from "../model/scene";
import { keptOnTheTable, placeForRider } from "./movingRiders";
import { putDown } from "./putDown";
import { beside, cascade, SQUARELY } from "./targets";

const MOST_ON_A_HOST = 100;

export interface Attaching {
  readonly host: Placed;
  /** Bottom first, each with the index of its rule. */
  readonly cards: readonly (readonly [PieceView, number])[];
  /** If not, the drop is refused. */
  readonly hasRoom: boolean;
}

/** To the card squarely at a point, if there is one and a rule allows each of these. `flipping` turn over on the way. */
export function attachingAt(draft: Draft, point: Point, group: readonly PieceView[], flipping: readonly PieceView[]) {
  const { now } = draft;
  const isBare = (card: PieceView) =>
    kindOf(now, card) === "card" && !attachedTo(now, card.id).length && !contentsOf(now, card.id).length;
  const host = now.welcome.cardRules.attachments.length && group.every(isBare) ? hostAt(draft, point) : undefined;
  if (!host) return undefined;
  const cards = group.map((card) => {
    const dropped = flipping.includes(card) ? { ...card, faceUp: !card.faceUp } : card;
    return [card, ruleFor(now, dropped, host.piece)] as const;
  });
  if (cards.some(([, rule]) => rule < 0)) return undefined;
  draft.inMotion.add(host.piece.id);
  if (group.some((card) => !placeForRider(draft, card, host.pose, host))) return undefined;
  const there = attachedTo(now, host.piece.id).filter((card) => !group.includes(card));
  const hasRoom = cards.every(([, rule], index) => {
    const { overflow, most } = ruleOf(now, { rule });
    return there.length + index < (overflow === "refuse" ? most : MOST_ON_A_HOST);
  });
  return { host, cards, hasRoom } satisfies Attaching;
}

export function attach(draft: Draft, { host, cards }: Attaching): void {
  const there = attachedNow(draft, host.piece.id).filter(({ id }) => !cards.some(([card]) => card.id === id));
  let slot = there.at(-1)?.link?.slot ?? 0;
  for (const [card, rule] of cards) {
    setDown(draft, draft.current(card), host.pose, host, true);
    draft.update(card, { link: { host: host.piece.id, slot: ++slot, rule }, on: [] });
  }
}

/** Where each of the cards will lie, and where the one that covers it will. */
export function slotsAhead(picture: Picture, { host, cards }: Attaching) {
  const there = attachedTo(picture, host.piece.id).filter(({ id }) => !cards.some(([card]) => card.id === id)).length;
  return cards.map(([card, rule], index) => {
    const at = (slot: number) => slotPose(picture, host, ruleOf(picture, { rule }), slot, there + cards.length);
    const pose = at(there + index + 1);
    return { card, pose: { ...pose, rotation: angleAt(pose, card) }, cover: at(there + index) };
  });
}

/** When the table settles. Returns whether anything changed. */
export function keepInTheirSlots(draft: Draft): boolean {
  const { before, now, written } = draft;
  if (!now.welcome.cardRules.attachments.length) return false;
  const links = [before, now].flatMap((picture) => piecesNamed(picture, written).flatMap(({ link }) => link ?? []));
  const stirred = [...written, ...draft.moved].filter((id) => attachedTo(before, id).length);
  draft.despiteHolds(() => {
    for (const host of new Set([...stirred, ...links.map(({ host }) => host)])) layOut(draft, host);
  });
  return draft.now !== now;
}

function layOut(draft: Draft, id: number): void {
  const { before, now, scene } = draft;
  const host = now.pieces.get(id);
  const placed = host && canHost(now, host) ? scene.placed(id) : undefined;
  const flipped = host?.faceUp !== before.pieces.get(id)?.faceUp;
  const [staying, letGo]: [PieceView[], PieceView[]] = [[], []];
  for (const card of attachedNow(draft, id)) {
    const letsGo = flipped && card.link && ruleOf(now, card.link).detachesOnFlip;
    if (placed && scene.placed(card.id)) (letsGo ? letGo : staying).push(card);
    else detach(draft, card);
  }
  if (!host || !placed) return;
  draft.inMotion.add(id);
  if (letGo[0]) cascade(draft, letGo, beside(draft, host, letGo[0]));
  for (const [index, card] of staying.entries()) {
    const [link, lies, slot] = [card.link, scene.placed(card.id), index + 1];
    if (!link || !lies) continue;
    const pose = slotPose(now, placed, ruleOf(now, link), slot, staying.length);
    const isThere = lies.veil === placed.veil && looksAlike(lies.pose, { ...pose, rotation: angleAt(pose, card) });
    if (!isThere && !setDown(draft, card, pose, placed, host.faceUp)) detach(draft, card);
    else if (link.slot !== slot) draft.update(card, { link: { ...link, slot } });
  }
}

const angleAt = ({ rotation }: Pose, card: PieceView): number => rotation + (card.exhausted ? EXHAUSTED_TURN : 0);

const looksAlike = (a: Pose, b: Pose): boolean =>
  tidy(a.x) === tidy(b.x) && tidy(a.y) === tidy(b.y) && tidyAngle(a.rotation) === tidyAngle(b.rotation);

/** The first is one step out. Those that are not drawn lie under the last that is. */
function slotPose(picture: Picture, host: Placed, rule: AttachmentView, slot: number, count: number): Pose {
  const steps = rule.overflow === "hide" ? Math.min(slot, rule.most) : slot * Math.min(1, rule.most / count);
  const [x, y] = [rule.offset[0] * host.outline.width * steps, rule.offset[1] * host.outline.height * steps];
  return keptOnTheTable(picture, toTable(host.pose, { x, y, rotation: 0 }));
}

/** False if it cannot follow its host behind a veil. Its facing is its own, whatever space it comes to lie in. */
function setDown(draft: Draft, card: PieceView, pose: Pose, host: Placed, played: boolean): boolean {
  const place = placeForRider(draft, card, pose, host);
  if (!place) return false;
  const exposed = ![0, host.veil].includes(veilAt(draft.now, card)) && !played;
  putDown(draft, [card], place, {
    at: new Map([[card.id, pose]]),
    faceUp: card.faceUp && !exposed,
    played,
    angle: angleAt(pose, card),
    pushed: true,
    keepRank: card.link !== null,
    carried: true,
  });
  return true;
}

/** It stays where it lies. It was drawn just under its host, so its own rank may be under the mat. */
function detach(draft: Draft, card: PieceView): void {
  draft.update(card, { link: null });
  if (draft.scene.placed(card.id)) putDown(draft, [card], card, { depth: 0, pushed: true });
}

/** The highest card there decides. An attached one stands for its host. */
function hostAt({ now, scene, inMotion, held }: Draft, point: Point): Placed | undefined {
  const near = scene.centredWithin(point, SQUARELY).sort(byLayer);
  const top = near.findLast(
    ({ piece }) => !inMotion.has(piece.id) && (piece.count > 0 || traitsOf(now, piece).pilesWith === "card"),
  );
  const host = top && (hostOf(now, top.piece) ?? top.piece);
  const isFree = host && !held.has(host.id) && spaceOf(now, host)?.reachable !== false;
  return isFree && canHost(now, host) ? scene.placed(host.id) : undefined;
}

function canHost(picture: Picture, card: PieceView): boolean {
  const space = spaceOf(picture, card);
  const isLaidOut = !space || (holdsPiles(space) && space.role !== "hand" && space.view !== "othersOnly");
  return kindOf(picture, card) === "card" && !card.link && isLaidOut;
}

/** The index of the first that fits, or -1. A face that the mover does not see meets no clause. */
function ruleFor(picture: Picture, card: PieceView, host: PieceView): number {
  const [own, other] = [card, host].map((each) =>
    seesFace(picture, each) ? faceSent(picture, each.component, each.card, each.state) : undefined,
  );
  return picture.welcome.cardRules.attachments.findIndex(
    ({ anyCard, anyHost }, rule) =>
      (anyCard || own?.attaches.includes(rule)) && (anyHost || other?.hosts.includes(rule)),
  );
}
