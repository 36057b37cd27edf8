/** Bags, bowls, sleeves, and pawns that wear rings. The server's table/placement/containers.py has the same rules. */

import { distance, type Point, type Size } from "../../geometry/pose";
import { topCard } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import { componentOf, kindOf, type Picture, traitsOf } from "../../protocol/picture";
import type { Inlay, PieceView, Release } from "../../protocol/wire.generated";
import { couldBe, isOfAKnownSet } from "../model/backs";
import { type Draft, need } from "../model/draft";
import { inSpace, inside, UNPLACED } from "../model/places";
import { putDown } from "./putDown";
import { graspUppermost } from "./selection";
import { beside, landAt, SQUARELY } from "./targets";

const MAX_LAYERS = 12;
/** How much longer than a bag a piece can be, and go in. */
const MOST_OVER_A_BAG = 1.5;

/** The highest at a point that takes them all. A sleeve has to be hit squarely, like a card. */
export function holderAt(draft: Draft, point: Point, group: readonly PieceView[]): PieceView | undefined {
  const { now } = draft;
  return draft.scene.covering(point).find(({ piece, pose }) => {
    const space = now.spaces.get(piece.space);
    if (draft.inMotion.has(piece.id) || draft.held.has(piece.id)) return false;
    if (space && (!space.reachable || space.view === "othersOnly")) return false;
    const open = distance(pose, point) <= SQUARELY && piece.faceUp && space?.arrangement !== "stack";
    return (open || kindOf(now, piece) !== "sleeve") && takesIn(now, piece, group);
  })?.piece;
}

export function takesIn(picture: Picture, holder: PieceView, group: readonly PieceView[]): boolean {
  const kind = kindOf(picture, holder);
  const componentFor = (piece: PieceView) => componentOf(picture, topCard(picture, piece).component);
  const inlays = holder.details?.inlays ?? [];
  if (kind === "bag") {
    const longest = ({ width, height }: Size) => Math.max(width, height);
    const most = MOST_OVER_A_BAG * longest(componentFor(holder));
    return group.map(componentFor).every((it) => KINDS[it.kind].fitsInBag && longest(it) <= most);
  }
  if (kind === "bowl") {
    if (!inlays[0]) return group.length === 1 && group.every((piece) => traitsOf(picture, piece).isSupply);
    // Only what is all alike can go back, as nothing is lost with it.
    const supply = componentOf(picture, inlays[0].component);
    const alike = !KINDS[supply.kind].isPanel && supply.front !== null;
    const [inlay] = inlays;
    const tops = group.map((piece) => topCard(picture, piece));
    return (
      alike &&
      tops.every(
        (top) => isOfAKnownSet(picture, top) && couldBe(picture, inlay, top.component) && top.whose === inlay.whose,
      )
    );
  }
  if (inlays.length + group.length > MAX_LAYERS) return false;
  if (kind === "sleeve") return group.every((piece) => kindOf(picture, piece) === "card");
  const is = (form: string, piece: PieceView) =>
    kindOf(picture, piece) === "token" && componentFor(piece).form === form;
  return is("pawn", holder) && group.every((piece) => is("ring", piece));
}

export function putInside(draft: Draft, holder: PieceView, group: readonly PieceView[]): void {
  const goesBack = kindOf(draft.now, holder) === "bowl" && holder.details?.inlays.length;
  need(!goesBack || !group.some((piece) => topCard(draft.now, piece).details?.inlays.length));
  putDown(draft, group, inside(holder), { played: true });
}

/** What a holder shows of a piece in it, as that piece, about to come out. */
export function pieceFrom(draft: Draft, holder: PieceView, inlay: Inlay): PieceView {
  const faceUp = inlay.card !== null;
  return draft.create({ ...UNPLACED, ...inlay, ...inside(holder), faceUp });
}

/** A card comes out facing as its sleeve does. */
export function release(draft: Draft, { pieces }: Release): void {
  for (const holder of graspUppermost(draft, pieces)) {
    const { details, faceUp } = holder;
    const inlay = details?.inlays.at(-1);
    need(details && inlay && traitsOf(draft.now, holder).hasLayers);
    draft.update(holder, { details: { ...details, inlays: details.inlays.slice(0, -1) } });
    const layer = pieceFrom(draft, holder, inlay);
    if (draft.now.spaces.get(holder.space)?.onTable === false)
      putDown(draft, [layer], inSpace(holder.space), { faceUp });
    else landAt(draft, layer, beside(draft, holder, layer), { faceUp });
  }
}
