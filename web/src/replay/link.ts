/** A link from the report, such as `/t/TABLE?replay=UNIX_MS&seat=N#HOSTKEY`, opens the replay at that moment. */

import { browserMemory } from "../platform/storage";
import type { Stage } from "../table/stage/stage";

export function followReplayLink({ client, overlays }: Stage): void {
  const query = new URLSearchParams(location.search);
  const [at, seat] = ["replay", "seat"].map((name) => Number.parseInt(query.get(name) ?? "", 10));
  if (!at) return;
  overlays.update({ replay: seat === undefined || Number.isNaN(seat) ? { at } : { at, seat } });
  const stop = client.heard.subscribe((door) => {
    stop();
    if (door.type === "door" && door.host) client.enter(browserMemory.get("name") || "Designer", 0);
  });
}
