/** Keeps the contact sheet's pictures and reports up to date: those in view first, and then the rest of the set. */

import { useEffect, useMemo, useReducer, useRef } from "react";
import type { CardSchema } from "../../model/schema";
import { askForFaces, type DraftFace, facesRequest } from "./draftFaces";
import { type Card, UNCLAIMED } from "./matching";

const DRAWN_AT_ONCE = 24;
const CHECKED_AT_ONCE = 60;
/** A drag or a word that is being typed has the server to itself. */
const [BEFORE_DRAWING_MS, BEFORE_CHECKING_MS] = [200, 800];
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
  /** It grows as `all` does, or changes. */
  readonly turn: number;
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
    // Which cards a template takes has no bearing on how they look. On other pieces, a clause can stand in for a ribbon.
    const looks = layouts.map((each) => (each.components ? each : { ...each, name: "", types: [], match: [] }));
    const texts = [null, ...looks].map((look) => shared + JSON.stringify(look));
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
  const asking = useRef({ isBusy: false, under: schema, since: 0, refused: null as CardSchema | null });
  const designAt = (at: number) => designOf(claimant[at] ?? UNCLAIMED);
  // A set may have tens of thousands of cards, and this runs at each key.
  let unchecked = cards.length - all.size;
  for (const [at, { checkedAs }] of all) if (checkedAs !== designAt(at)) unchecked++;

  useEffect(() => {
    const state = asking.current;
    if (state.under !== schema) Object.assign(state, { under: schema, since: performance.now() });
    if (!active || state.isBusy || state.refused === schema) return;
    const undrawn = inView().filter((at) => all.get(at)?.drawnAs !== designAt(at));
    if (!undrawn.length && !unchecked) return;
    const ask = async () => {
      const toCheck = () => [...cards.keys()].filter((at) => all.get(at)?.checkedAs !== designAt(at));
      const batch = undrawn.length ? undrawn.slice(0, DRAWN_AT_ONCE) : toCheck().slice(0, CHECKED_AT_ONCE);
      state.isBusy = true;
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
    const pause = undrawn.length ? BEFORE_DRAWING_MS : BEFORE_CHECKING_MS;
    const timer = setTimeout(ask, state.since + pause - performance.now());
    return () => clearTimeout(timer);
  });

  return { all, unchecked, turn };
}
