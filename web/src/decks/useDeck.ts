import { useEffect, useState } from "react";
import { browserMemory } from "../connection/storage";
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

/** This browser keeps one deck for each game, so that it is still there for the next table. */
export function useDeck(game: string) {
  const name = `deck:${game}`;
  const state = useState(() => remembered(name));
  const [deck] = state;
  useEffect(() => browserMemory.set(name, JSON.stringify(deck)), [name, deck]);
  return state;
}
