/** The dealer's chores that leave nothing to chance. The server's table/actions/dealer.py has the same rules. */

import { faceSent, type Picture } from "../../protocol/picture";
import type { PieceView, PutBack, Sort } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { inSpace, seesFace } from "../model/places";
import { rearrange } from "../placement/ordering";
import { putDown } from "../placement/putDown";
import { namedSpace, unlocked } from "../placement/selection";
import { allCards, graspSource, spaceHolding } from "./decks";

export function putBack(draft: Draft, { into = 0, shuffle = true, ...command }: PutBack): void {
  const [source, target] = [graspSource(draft, command), namedSpace(draft, into)];
  need(!shuffle && target.reachable && into !== spaceHolding(draft, source));
  need(target.arrangement === "stack" || target.arrangement === "bag");
  putDown(draft, unlocked(allCards(draft, source)).reverse(), inSpace(into), { faceUp: false });
}

/** Cards whose faces the seat does not see keep their order, after the rest. */
export function sort(draft: Draft, { space: id, by = "catalogue" }: Sort): void {
  const { before } = draft;
  const { reachable, listed, arrangement } = namedSpace(draft, id);
  need(reachable && listed && arrangement !== "stack" && arrangement !== "bag");
  const members = unlocked([...draft.members(inSpace(id))]);
  const isSeen = (piece: PieceView) => !piece.count && seesFace(before, piece);
  const seen = members.filter(isSeen).map((piece) => ({ piece, ...rankOf(before, piece, by) }));
  need(seen.length > 1);
  seen.sort((a, b) => compare(a.name, b.name) || a.piece.component - b.piece.component || a.row - b.row);
  rearrange(draft, members, [...seen.map(({ piece }) => piece), ...members.filter((piece) => !isSeen(piece))]);
}

function rankOf(picture: Picture, { component, card, state }: PieceView, by: Sort["by"]) {
  const face = faceSent(picture, component, card, state);
  need(face);
  return { name: by === "name" ? folded(face.name) : "", row: face.row };
}

/** As Python's `casefold` has it, but for ligatures and old scripts. */
const folded = (name: string): string => name.trim().toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
