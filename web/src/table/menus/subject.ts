/** What a key or a menu acts on. */

import { countIn, mayReach, piecesIn } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import { MAX_SELECTION, type PieceView, type SpaceOutline } from "../../protocol/wire.generated";
import { pieceOf } from "../layout/sprite";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { componentShown, nounFor, nounIn } from "./kinds";

/** A space, pile, bag or bowl, as a supply of pieces. */
export interface Source {
  readonly named: { readonly space: number } | { readonly pile: number };
  /** A `heap` is a pile or a stack, and a `spread` any other space but a bag. */
  readonly form: "heap" | "spread" | "bag" | "bowl" | "lone";
  readonly count: number;
  /** The word for one of its pieces. */
  readonly noun: string;
  /** The space that it is, or lies in. */
  readonly space: SpaceOutline | undefined;
}

export interface Subject {
  /** The one under the pointer first. */
  readonly pieces: readonly PieceView[];
  readonly source: Source | null;
}

/** A bowl never runs out, but nobody means to take more than this from it at once. */
const MOST_FROM_A_BOWL = 100;

export function spaceSource({ picture }: Stage, space: SpaceOutline): Source | null {
  if (!mayReach(picture, space.id)) return null;
  const form = space.arrangement === "stack" ? "heap" : space.arrangement === "bag" ? "bag" : "spread";
  return { named: { space: space.id }, form, count: countIn(picture, space.id), noun: nounIn(picture, space), space };
}

function pieceSource(stage: Stage, piece: PieceView): Source | null {
  const { picture } = stage;
  const space = picture.spaces.get(piece.space);
  const { kind } = componentShown(picture, piece);
  const own = { named: { pile: piece.id }, space, noun: nounFor(picture, [piece.component]) };
  if (kind === "bag") return { ...own, form: "bag", count: piece.details?.inside ?? 0 };
  if (kind === "bowl") {
    const supply = piece.details?.inlays.map(({ component }) => component) ?? [];
    return { ...own, form: "bowl", count: supply.length && MOST_FROM_A_BOWL, noun: nounFor(picture, supply) };
  }
  if (piece.count) return { ...own, form: "heap", count: piece.count };
  if (space && (space.arrangement === "stack" || !space.onTable)) return spaceSource(stage, space);
  return KINDS[kind].isCardlike ? { ...own, form: "lone", count: 1 } : null;
}

/** A menu acts on the selection only when it is opened on a part of it. Keys always prefer the selection. */
export function subjectOf(stage: Stage, target: Target, preference?: "selection first"): Subject {
  const pointed = "sprite" in target ? pieceOf(target.sprite) : undefined;
  const selected = stage.selected.filter((piece) => stage.mayHandle(piece));
  const onSelection = preference ? selected.length > 0 : selected.some(({ id }) => id === pointed?.id);
  const pieces = onSelection
    ? selected.sort((a, b) => Number(b.id === pointed?.id) - Number(a.id === pointed?.id)).slice(0, MAX_SELECTION)
    : stage.mayHandle(pointed)
      ? [pointed]
      : [];
  const [only] = pieces;
  if (only) return { pieces, source: pieces.length === 1 ? pieceSource(stage, only) : null };
  const space =
    target.kind === "space" ? target.space : "sprite" in target && !pointed ? target.sprite.space : undefined;
  return { pieces, source: space ? spaceSource(stage, space) : null };
}

export function selectable(stage: Stage, space: number): number[] {
  return piecesIn(stage.picture, space).flatMap((piece) => (stage.mayHandle(piece) && !piece.locked ? [piece.id] : []));
}
