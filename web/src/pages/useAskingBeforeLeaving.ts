import { useEffect } from "react";
import type { Stage } from "../table/stage/stage";

/** Moves that wait for the connection, and words that are being written, are only in this page. */
export function useAskingBeforeLeaving({ client, overlays }: Stage): void {
  useEffect(() => {
    const ask = (event: Event) => {
      const { interrupted, unanswered, closed } = client.state;
      const isWriting = overlays.state.writings.some(({ drafts }) => drafts.size);
      if (!closed && ((interrupted && unanswered) || isWriting)) event.preventDefault();
    };
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [client, overlays]);
}
