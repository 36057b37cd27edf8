import { keepEditorsKeyFor } from "../../connection/owner";
import { SOLO } from "../../connection/solo";

/** In a new browser tab, with every seat. `start` gives the table's link, or nothing if there is to be none. */
export async function openSoloTable(start: () => Promise<string | null>): Promise<void> {
  // A browser opens a window only at the click, and not after a wait.
  const table = window.open();
  try {
    const path = await start();
    if (!path) return table?.close();
    const link = new URL(path, location.href);
    keepEditorsKeyFor(link.pathname.split("/")[2] ?? "");
    link.search = SOLO;
    (table ?? window).location.assign(link);
  } catch (error) {
    table?.close();
    throw error;
  }
}
