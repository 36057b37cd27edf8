import { useMemo, useSyncExternalStore } from "react";
import type { Place } from "../gameFile/form";
import type { EditSession } from "../model/session";

/** Something worked out from the session, which must be the same value for as long as nothing bears on it. */
export function useSession<Value>(session: EditSession, read: () => Value): Value {
  return useSyncExternalStore(session.subscribe, read);
}

const TABLE: Place = ["table"];

/** The place whose settings are on show. None for several things, or for a piece at a running table. */
export function useInspected(session: EditSession): Place | undefined {
  const written = useSession(session, () => {
    const [{ choice }, [first, ...others]] = [session.state, session.selection()];
    if (choice.kind === "place") return JSON.stringify(choice.place);
    return others.length ? undefined : JSON.stringify(first ? first.place : TABLE);
  });
  return useMemo(() => (written ? JSON.parse(written) : undefined), [written]);
}
