/**
 * This page's own latest actions, for showing an undo or a redo before the server answers. The history that counts is
 * the server's room/history.py. This one forgets whenever it cannot be sure of matching that, and then an undo waits.
 */

import type { Picture } from "../connection/picture";
import type { Command, PieceView } from "../connection/wire.generated";
import { NONE_HELD } from "./riding";
import { provisionalId } from "./sketch";

const UNDO_DEPTH = 100;
const NEVER_UNDONE = new Set<Command["do"]>([
  ...(["peek", "show", "search", "lookAtTop", "endLook"] as const),
  ...(["emptyTrash", "say", "pinNote"] as const),
]);
const CLEARS_THE_HISTORY = new Set<Command["do"]>(["playAgain", "setSeats"]);

interface Edit<Value> {
  readonly key: number;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

type Part = "pieces" | "spaces" | "counts";
type Entry<Name extends Part> = NonNullable<ReturnType<Picture[Name]["get"]>>;

/** What one action did to the picture. */
type Step = { readonly [Name in Part]: readonly Edit<Entry<Name>>[] } & {
  readonly turn: readonly [number, number] | null;
};

export interface History {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

export function historyAfter(history: History, command: Command, before: Picture, after: Picture): History {
  if (NEVER_UNDONE.has(command.do)) return history;
  const step = CLEARS_THE_HISTORY.has(command.do) ? null : stepBetween(before, after);
  // One that left the picture alone may still be the next to be undone, as a shuffle of a bag is.
  if (!step) return NO_HISTORY;
  const { done, undone } = history;
  if (command.do === "undo") return { done: lessWhatWasReversed(done, after), undone: [...undone, step] };
  if (command.do === "redo") return { done: [...done, step], undone: lessWhatWasReversed(undone, after) };
  return { done: [...done, step].slice(-UNDO_DEPTH), undone: [] };
}

/** Once anything that the step touched has changed, only the server knows whether it can be taken back, and how. */
export function takenBack(picture: Picture, steps: readonly Step[], action: number, held = NONE_HELD): Picture {
  const step = steps.at(-1);
  if (!step || !stillStands(step, picture)) return picture;
  if (step.pieces.some(({ key, after }) => held.has(key) || held.has(after?.pile ?? 0))) return picture;
  // A piece that comes back into sight may do so under another handle.
  const returning = step.pieces.filter(({ after }) => !after);
  const names = new Map(returning.map(({ key }, index) => [key, provisionalId(action, index + 1)]));
  const named = (id: number) => names.get(id) ?? id;
  const renamed = ({ id, pile, on, link, ...rest }: PieceView): PieceView => ({
    ...rest,
    id: named(id),
    pile: named(pile),
    on: on.map(named),
    link: link && { ...link, host: named(link.host) },
  });
  return {
    ...picture,
    pieces: restored(picture.pieces, step.pieces, renamed, named),
    spaces: restored(picture.spaces, step.spaces, (space) => ({ ...space, on: named(space.on) })),
    counts: restored(picture.counts, step.counts, (count) => count),
    turn: step.turn?.[0] ?? picture.turn,
  };
}

/** The same seat may have acted from another page, and then the server took that action back instead. */
function lessWhatWasReversed(steps: readonly Step[], picture: Picture): readonly Step[] {
  const latest = steps.at(-1);
  // One that only took pieces away would always seem to stand, as they come back under new handles.
  return latest?.pieces.some(({ after }) => after) && stillStands(latest, picture) ? steps : steps.slice(0, -1);
}

function stepBetween(before: Picture, after: Picture): Step | null {
  const step: Step = {
    pieces: editsBetween(before.pieces, after.pieces),
    spaces: editsBetween(before.spaces, after.spaces),
    counts: editsBetween(before.counts, after.counts),
    turn: before.turn === after.turn ? null : [before.turn, after.turn],
  };
  return step.pieces.length || step.spaces.length || step.counts.length || step.turn ? step : null;
}

function editsBetween<Value>(old: ReadonlyMap<number, Value>, now: ReadonlyMap<number, Value>): Edit<Value>[] {
  const edits: Edit<Value>[] = [];
  if (old === now) return edits;
  for (const [key, after] of now) if (!isAlike(old.get(key), after)) edits.push({ key, before: old.get(key), after });
  for (const [key, before] of old) if (!now.has(key)) edits.push({ key, before, after: undefined });
  return edits;
}

function stillStands(step: Step, picture: Picture): boolean {
  const asLeft = (part: Part) => step[part].every(({ key, after }) => isAlike(picture[part].get(key), after));
  return asLeft("pieces") && asLeft("spaces") && asLeft("counts") && (step.turn?.[1] ?? picture.turn) === picture.turn;
}

function restored<Value>(
  map: ReadonlyMap<number, Value>,
  edits: readonly Edit<Value>[],
  revised: (value: Value) => Value,
  keyFor = (key: number) => key,
): ReadonlyMap<number, Value> {
  if (!edits.length) return map;
  const next = new Map(map);
  for (const { key, before } of edits) {
    if (before) next.set(keyFor(key), revised(before));
    else next.delete(key);
  }
  return next;
}

const isAlike = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
