import type { TableClient } from "../connection/tableClient";
import type { Command } from "../protocol/wire.generated";
import { useAttempt } from "../ui/useAttempt";

/** For a form whose command may be refused. It stays open, with what was typed, until the table has taken it. */
export function useCommand(client: TableClient, onDone: () => void) {
  const { busy, failure, attempt } = useAttempt();
  const send = (command: Command) =>
    attempt(async () => {
      const refusal = await client.attempt(command);
      if (refusal) throw new Error(refusal.reason);
      onDone();
    });
  return { busy, problem: failure?.message, send };
}
