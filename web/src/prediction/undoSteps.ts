/** What one action did to a picture, in a form that can be taken back. */

import type { Picture } from "../protocol/picture";
import type { PieceView, SpaceCount, SpaceOutline } from "../protocol/wire.generated";

interface Edit<Value> {
  readonly key: number;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

export interface Step {
  readonly pieces: readonly Edit<PieceView>[];
  readonly spaces: readonly Edit<SpaceOutline>[];
  readonly counts: readonly Edit<SpaceCount>[];
  readonly turn: { readonly before: number; readonly after: number } | null;
}

/** Null if the two are alike. */
export function stepBetween(before: Picture, after: Picture): Step | null {
  const step: Step = {
    pieces: editsBetween(before.pieces, after.pieces),
    spaces: editsBetween(before.spaces, after.spaces),
    counts: editsBetween(before.counts, after.counts),
    turn: before.turn === after.turn ? null : { before: before.turn, after: after.turn },
  };
  return step.pieces.length || step.spaces.length || step.counts.length || step.turn ? step : null;
}

/** Whether all that it touched is as it left it. */
export function stillStands(step: Step, picture: Picture): boolean {
  const parts = ["pieces", "spaces", "counts"] as const;
  if (step.turn && step.turn.after !== picture.turn) return false;
  return parts.every((part) => step[part].every(({ key, after }) => isAlike(picture[part].get(key), after)));
}

export const pictureBefore = (step: Step, picture: Picture): Picture => ({
  ...picture,
  pieces: restored(picture.pieces, step.pieces),
  spaces: restored(picture.spaces, step.spaces),
  counts: restored(picture.counts, step.counts),
  turn: step.turn?.before ?? picture.turn,
});

export const vanished = ({ pieces }: Step): PieceView[] =>
  pieces.flatMap(({ before, after }) => (!after && before) || []);

export const appeared = ({ pieces }: Step): PieceView[] =>
  pieces.flatMap(({ before, after }) => (!before && after) || []);

export function withHandles(step: Step, handles: ReadonlyMap<number, number>): Step {
  if (!handles.size) return step;
  const named = (id: number) => handles.get(id) ?? id;
  const piece = (old: PieceView | undefined) =>
    old && {
      ...old,
      id: named(old.id),
      pile: named(old.pile),
      on: old.on.map(named),
      link: old.link && { ...old.link, host: named(old.link.host) },
    };
  const space = (old: SpaceOutline | undefined) => old && { ...old, on: named(old.on) };
  return {
    ...step,
    pieces: step.pieces.map(({ key, before, after }) => ({
      key: named(key),
      before: piece(before),
      after: piece(after),
    })),
    spaces: step.spaces.map(({ key, before, after }) => ({ key, before: space(before), after: space(after) })),
  };
}

function editsBetween<Value>(old: ReadonlyMap<number, Value>, now: ReadonlyMap<number, Value>): Edit<Value>[] {
  const edits: Edit<Value>[] = [];
  if (old === now) return edits;
  for (const [key, after] of now) if (!isAlike(old.get(key), after)) edits.push({ key, before: old.get(key), after });
  for (const [key, before] of old) if (!now.has(key)) edits.push({ key, before, after: undefined });
  return edits;
}

function restored<Value>(map: ReadonlyMap<number, Value>, edits: readonly Edit<Value>[]): ReadonlyMap<number, Value> {
  if (!edits.length) return map;
  const next = new Map(map);
  for (const { key, before } of edits) {
    if (before) next.set(key, before);
    else next.delete(key);
  }
  return next;
}

/** A copy of a view has to keep its keys in order, as a spread does. */
const isAlike = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
