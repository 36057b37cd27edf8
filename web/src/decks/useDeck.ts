import { useCallback, useEffect, useState } from "react";
import { browserMemory } from "../platform/storage";
import { isIn } from "../table/gestures/keyboard";
import { shortcutOf } from "../table/gestures/shortcuts";
import type { Deck, Entry } from "./deck";

const isEntry = (entry: Partial<Entry> | null): boolean =>
  [entry?.component, entry?.key, entry?.name, entry?.section].every((text) => typeof text === "string") &&
  Number.isInteger(entry?.copies);

function remembered(name: string): Deck {
  try {
    return JSON.parse(browserMemory.get(name) ?? "[]").filter(isEntry);
  } catch {
    return [];
  }
}

const UNDO_DEPTH = 200;

/** This browser keeps one deck for each game, so that it is still there for the next table. */
export function useDeck(game: string) {
  const name = `deck:${game}`;
  const [{ deck, earlier }, setState] = useState(() => ({ deck: remembered(name), earlier: [] as Deck[] }));
  useEffect(() => browserMemory.set(name, JSON.stringify(deck)), [name, deck]);
  const setDeck = useCallback(
    (next: Deck | ((deck: Deck) => Deck)) =>
      setState(({ deck, earlier }) => ({
        deck: typeof next === "function" ? next(deck) : next,
        earlier: [...earlier.slice(-UNDO_DEPTH), deck],
      })),
    [],
  );
  const undo = useCallback(
    () => setState(({ deck, earlier }) => ({ deck: earlier.at(-1) ?? deck, earlier: earlier.slice(0, -1) })),
    [],
  );
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && shortcutOf(event) === "z";
      // A field that holds words has an undo of its own.
      if (isUndo && !isIn(event, "textarea, input:not(:placeholder-shown)")) undo();
    };
    window.addEventListener("keydown", onKey, true);
    return () => window.removeEventListener("keydown", onKey, true);
  }, [undo]);
  return { deck, setDeck, undo: earlier.length ? undo : null };
}
