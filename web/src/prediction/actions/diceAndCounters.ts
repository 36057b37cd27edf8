/** Pieces that change where they lie. The server's table/actions/dice_and_counters.py has the same rules. A roll waits. */

import { isWrittenNumber, TICK } from "../../cards/sheetFields";
import { elapsedAt } from "../../cards/timerReading";
import { clamp } from "../../geometry/pose";
import type { Traits } from "../../protocol/kinds.generated";
import { componentOf, sideOf, traitsOf } from "../../protocol/picture";
import {
  type Adjust,
  type DetailsView,
  MAX_SEATS,
  NO_DETAILS,
  type PieceView,
  type Press,
  type RunTimer,
  type SetState,
  type Write,
} from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import { adjustCards, valueRule, writeOnCard } from "../placement/cardValues";
import { graspUppermost } from "../placement/selection";

export function setState(draft: Draft, { pieces, state }: SetState): void {
  for (const piece of graspUppermost(draft, pieces)) {
    if (state < componentOf(draft.now, piece.component).states.length) draft.update(piece, { state });
  }
}

export function adjust(draft: Draft, command: Adjust): void {
  const { pieces, by = 0, to, name } = command;
  if (name != null) {
    adjustCards(draft, command, name);
    return;
  }
  alter(draft, pieces, "counts", ({ value }, counter) => {
    const [least, most] = componentOf(draft.now, counter.component).counting;
    return { value: clamp((to ?? value) + by, least, most) };
  });
}

export function press(draft: Draft, { pieces }: Press): void {
  alter(draft, pieces, "isPressed", ({ uses }) => ({ uses: uses + 1 }));
}

/** `now` is on the server's clock. */
export function runTimer(draft: Draft, command: RunTimer, now: number): void {
  alter(draft, command.pieces, "keepsTime", (details) => {
    const elapsed = elapsedAt(details, now);
    const length = details.seconds * 1000 || Infinity;
    if (command.to === "reset") return { elapsed: 0, since: 0, seconds: command.seconds ?? details.seconds };
    if (command.to === "pause") return { elapsed: Math.min(elapsed, length), since: 0 };
    return { elapsed: elapsed < length ? elapsed : 0, since: now };
  });
}

export function write(draft: Draft, { piece: id, field, text, was }: Write): void {
  const [piece] = graspUppermost(draft, [id]);
  need(piece);
  const live = traitsOf(draft.now, piece).hasValues && valueRule(draft.now, field);
  if (live) {
    writeOnCard(draft, piece, live, text);
    return;
  }
  need(piece.card !== null);
  const { kind, blank, face } = sideOf(draft.now, piece.component, piece.card, piece.state);
  const details = piece.details ?? NO_DETAILS;
  const hasText = blank || (kind === "annotation" && details.writing.length > 0);
  const fields = hasText ? ["text"] : componentOf(draft.now, piece.component).fields;
  need(fields.includes(field) && (kind !== "annotation" || text.trim()));
  const { keepsScore } = traitsOf(draft.now, piece);
  const holds = keepsScore ? "number" : (face.slots[fields.indexOf(field)]?.holds ?? "text");
  need(!keepsScore || fields.indexOf(field) % MAX_SEATS < draft.now.welcome.seats);
  need(!text || holds === "text" || (holds === "tick" ? text === TICK : isWrittenNumber(text)));
  need(was == null || [was, text].includes(details.writing[fields.indexOf(field)] ?? ""));
  const writing = fields.map((each, index) => (each === field ? text : (details.writing[index] ?? "")));
  draft.update(piece, { details: { ...details, writing } });
}

/** The rest of a selection is left alone. */
function alter(
  draft: Draft,
  ids: readonly number[],
  trait: keyof Traits,
  change: (details: DetailsView, piece: PieceView) => Partial<DetailsView>,
): void {
  for (const piece of graspUppermost(draft, ids).filter((each) => traitsOf(draft.now, each)[trait])) {
    const details = piece.details ?? NO_DETAILS;
    draft.update(piece, { details: { ...details, ...change(details, piece) } });
  }
}
