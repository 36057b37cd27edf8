/** Keeps the contact sheet's pictures and reports up to date: those in view first, and then the rest of the set. */

import { useEffect, useMemo, useReducer, useRef } from "react";
import type { CardSchema } from "../../model/schema";
import { askForFaces, type DraftFace, facesRequest } from "./draftFaces";
import { type Card, UNCLAIMED } from "./matching";

const DRAWN_AT_ONCE = 24;
const CHECKED_AT_ONCE = 60;
/** A drag or a word that is being typed has the server to itself. */
const PAUSE_MS = 150;
const RETRY_MS = 3_000;

export interface Proof extends DraftFace {
  /** Of the design that the report is for, and of that which the pictures are for. */
  readonly checkedAs?: object;
  readonly drawnAs?: object;
}

export interface Proofs {
  /** By place in the set. One that is out of date stays until its successor comes. */
  readonly all: ReadonlyMap<number, Proof>;
  readonly unchecked: number;
}

interface Wanted {
  readonly schema: CardSchema;
  readonly cards: readonly Card[];
  /** The template of each. */
  readonly claimant: Int32Array;
  readonly others: readonly Card[];
  /** It is asked at each turn, since it depends on the reports. */
  readonly inView: () => readonly number[];
  readonly active: boolean;
}

/**
 * A token for all that each template's cards depend on. It stays the same object until that changes, so editing one
 * template leaves the cards of the others alone.
 */
function useDesigns(schema: CardSchema): (template: number) => object | undefined {
  const known = useRef(new Map<string, object>());
  return useMemo(() => {
    const { layouts = [], ...common } = schema;
    const backs = layouts.map(({ regions = [] }) => regions.filter(({ face = "front" }) => face !== "front"));
    const shared = JSON.stringify([common, backs]);
    const texts = [null, ...layouts].map((layout) => shared + JSON.stringify(layout));
    known.current = new Map(texts.map((text) => [text, known.current.get(text) ?? {}]));
    const tokens = texts.map((text) => known.current.get(text));
    return (template) => tokens[template - UNCLAIMED];
  }, [schema]);
}

export function useProofs({ schema, cards, claimant, others, inView, active }: Wanted): Proofs {
  const [turn, nextTurn] = useReducer((turn: number) => turn + 1, 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other cards start with no proofs.
  const all = useMemo(() => new Map<number, Proof>(), [cards]);
  const designOf = useDesigns(schema);
  const asking = useRef({ isBusy: false, under: schema, refused: null as CardSchema | null });
  const designAt = (at: number) => designOf(claimant[at] ?? UNCLAIMED);
  const unchecked = [...cards.keys()].filter((at) => all.get(at)?.checkedAs !== designAt(at));

  useEffect(() => {
    const state = asking.current;
    if (!active || state.isBusy || state.refused === schema) return;
    const undrawn = inView().filter((at) => all.get(at)?.drawnAs !== designAt(at));
    const batch = undrawn.length ? undrawn.slice(0, DRAWN_AT_ONCE) : unchecked.slice(0, CHECKED_AT_ONCE);
    if (!batch.length) return;
    const ask = async () => {
      Object.assign(state, { isBusy: true, under: schema });
      const chosen = batch.flatMap((at) => cards[at] ?? []);
      try {
        const { faces } = await askForFaces({ ...facesRequest(schema, chosen, others), drawn: undrawn.length > 0 });
        if (!faces.length) state.refused = schema;
        for (const [index, face] of faces.entries()) {
          const at = batch[index] as number;
          const drawnAs = face.front && { drawnAs: designAt(at) };
          all.set(at, { ...all.get(at), ...face, checkedAs: designAt(at), ...drawnAs });
        }
      } catch {
        // The canvas says why.
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      state.isBusy = false;
      nextTurn();
    };
    const timer = setTimeout(ask, state.under === schema && turn ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  });

  return { all, unchecked: unchecked.length };
}
