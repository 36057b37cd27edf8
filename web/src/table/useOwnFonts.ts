import { useLayoutEffect, useSyncExternalStore } from "react";
import { declareOwnFonts } from "../cards/assets";
import type { TableClient } from "../connection/tableClient";

/** A new revision of the game may bring others. */
export function useOwnFonts(client: TableClient): void {
  const fonts = useSyncExternalStore(client.subscribe, () => client.state.picture.welcome.fonts);
  // Before the canvas first draws, or it would keep faces that were drawn without them.
  useLayoutEffect(() => declareOwnFonts(fonts, (font) => `${location.pathname}/font/${font}`), [fonts]);
}
