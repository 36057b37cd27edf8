/** Tells a player who is looking elsewhere that it is their turn. */

import { useEffect, useSyncExternalStore } from "react";
import type { TableClient } from "../connection/tableClient";
import { preferences } from "../platform/preferences";
import { seatsOf } from "../protocol/roster";

export function useTurnAlert(client: TableClient, game: string | undefined): void {
  const isMine = useSyncExternalStore(client.subscribe, () => {
    const { phase, roster, picture } = client.state;
    return phase === "playing" && !roster.ending && seatsOf(roster, picture.welcome.person).includes(picture.turn);
  });
  useEffect(() => {
    if (game) document.title = `${isMine ? "● Your turn · " : ""}${game} · tuckbox`;
  }, [game, isMine]);
  useEffect(() => {
    if (!isMine || !preferences.state.notification || document.hasFocus()) return;
    try {
      const notification = new Notification("Your turn", { body: game ?? "", tag: location.pathname });
      notification.onclick = () => window.focus();
      return () => notification.close();
    } catch {
      // Phones' browsers show notifications only for an installed app. The title still says it.
    }
  }, [game, isMine]);
}
