/**
 * This page's own latest actions, for showing an undo or a redo before the server answers. The history that counts is
 * the server's room/history.py. This one forgets whenever it cannot be sure of matching that, and then an undo waits.
 */

import type { Picture } from "../protocol/picture";
import type { Command, PieceView } from "../protocol/wire.generated";
import { provisionalId } from "./model/draft";
import { NONE_HELD } from "./model/riders";
import { appeared, pictureBefore, type Step, stepBetween, stillStands, vanished, withHandles } from "./undoSteps";

const UNDO_DEPTH = 100;
const NEVER_UNDONE: readonly Command["do"][] = [
  "peek",
  "show",
  "search",
  "lookAtTop",
  "endLook",
  "say",
  "pinNote",
  "callVote",
  "choose",
  "closeVote",
];

export interface History {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

export function historyAfter(history: History, command: Command, before: Picture, after: Picture): History {
  if (NEVER_UNDONE.includes(command.do)) return history;
  const step = stepBetween(before, after);
  // An action that left the picture alone may still be the next to be undone, as a shuffle of a bag is.
  if (!step || command.do === "playAgain" || command.do === "emptyTrash") return NO_HISTORY;
  const { done, undone } = history;
  if (command.do === "undo") return { done: leftAfter(step, done), undone: [...undone, step] };
  if (command.do === "redo") return { done: [...done, step], undone: leftAfter(step, undone) };
  return { done: [...done, step].slice(-UNDO_DEPTH), undone: [] };
}

/** Once anything that the step touched has changed, only the server knows whether it can be taken back, and how. */
export function takenBack(picture: Picture, steps: readonly Step[], action: number, held = NONE_HELD): Picture {
  const step = steps.at(-1);
  if (!step || !stillStands(step, picture)) return picture;
  if (step.pieces.some(({ key, after }) => held.has(key) || held.has(after?.pile ?? 0))) return picture;
  const handles = new Map(vanished(step).map(({ id }, index) => [id, provisionalId(action, index + 1)]));
  return pictureBefore(withHandles(step, handles), picture);
}

/** The steps under the one that was reversed. What came back into sight may have a new handle, and is known by its spot. */
function leftAfter(reversal: Step, steps: readonly Step[]): readonly Step[] {
  const reversed = steps.at(-1);
  const spotOf = ({ space, x, y, z }: PieceView, pile: number) => [space, pile, x, y, z].join();
  const bySpot = new Map(appeared(reversal).map((piece) => [spotOf(piece, piece.pile), piece.id]));
  const handles = new Map<number, number>();
  const pilesFirst = (reversed ? vanished(reversed) : []).sort((a, b) => b.count - a.count);
  for (const piece of pilesFirst) {
    const handle = bySpot.get(spotOf(piece, handles.get(piece.pile) ?? piece.pile));
    if (handle) handles.set(piece.id, handle);
  }
  return steps.slice(0, -1).map((step) => withHandles(step, handles));
}
