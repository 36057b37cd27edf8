import { tidy } from "../../geometry/units";
import { traitsOf } from "../../protocol/picture";
import { type Erase, type Ink, type InkView, NO_DETAILS, type PieceView } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { graspUppermost } from "../placement/selection";

export function ink(draft: Draft, { piece: id, stroke, size = 0.7, color = "#22335c" }: Ink): void {
  const piece = inkable(draft, id);
  const lines = piece.details?.ink ?? [];
  const points = stroke.map(([x, y]) => [tidy(x), tidy(y)] as const);
  setInk(draft, piece, [
    ...lines,
    { number: (lines.at(-1)?.number ?? 0) + 1, stroke: points, size: tidy(size), color },
  ]);
}

export function erase(draft: Draft, { piece: id, lines: named = [] }: Erase): void {
  const piece = inkable(draft, id);
  const lines = piece.details?.ink ?? [];
  const kept = lines.filter(({ number }) => named.length && !named.includes(number));
  need(kept.length < lines.length);
  setInk(draft, piece, kept);
}

function inkable(draft: Draft, id: number): PieceView {
  const [piece] = graspUppermost(draft, [id]);
  need(piece);
  need(piece.card !== null && traitsOf(draft.now, piece).isPrinted);
  return piece;
}

function setInk(draft: Draft, piece: PieceView, lines: readonly InkView[]): void {
  const details = { ...(piece.details ?? NO_DETAILS), ink: lines };
  draft.update(piece, { details: lines.length || details.writing.length || details.inlays.length ? details : null });
}
