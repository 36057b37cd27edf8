import { useState } from "react";
import type { ServerError } from "../connection/owner";

/** For a form that asks the server: whether it is waiting, and why its last try failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ServerError | null>(null);
  const attempt = (work: () => Promise<unknown>): void => {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    work()
      .catch(setFailure)
      .finally(() => setBusy(false));
  };
  return { busy, failure, attempt, forget: () => setFailure(null) };
}
