import { useState } from "react";
import { tableId } from "../connection/tableRoutes";
import { tabMemory } from "../platform/storage";

/** For a line that is being typed in a panel. It outlasts the panel, and a reload. */
export function useKeptText(field: string): [string, (text: string | ((now: string) => string)) => void] {
  const name = `${tableId()}:typing:${field}`;
  const [text, setText] = useState(() => tabMemory.get(name) ?? "");
  const keep = (change: string | ((now: string) => string)) => {
    const typed = typeof change === "string" ? change : change(tabMemory.get(name) ?? "");
    tabMemory.set(name, typed);
    setText(typed);
  };
  return [text, keep];
}
