/** A designer trying a game out goes straight in, and has every seat. */

import type { TableClient } from "./tableClient";

export const SOLO = "?solo";

export function playAlone(client: TableClient): void {
  const stop = client.heard.subscribe((door) => {
    if (door.type !== "door") return;
    stop();
    if (!door.host || door.seats.some(Boolean)) return;
    client.enter("Designer", door.seats.length);
    for (let seat = door.seats.length - 1; seat > 0; seat--) client.act({ do: "sit", seat });
  });
}
