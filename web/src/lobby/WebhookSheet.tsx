import { useEffect, useState } from "react";
import { Input, Label, TextField } from "react-aria-components";
import { ask } from "../connection/owner";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";
import type { Game } from "./api";

export function WebhookSheet({ game: { id, title }, onClose }: { game: Game; onClose: () => void }) {
  const { busy, failure, attempt } = useAttempt();
  const [address, setAddress] = useState<string | null>(null);
  const route = `/api/games/${id}/webhook`;
  useEffect(() => {
    ask<{ address: string }>(route).then(
      (kept) => setAddress((typed) => typed ?? kept.address),
      () => null,
    );
  }, [route]);
  return (
    <FormSheet
      title={`Tell a channel about ${title}`}
      confirm={busy ? "Trying it…" : "Save"}
      isDisabled={busy || address === null}
      problem={failure?.message}
      onSubmit={() => attempt(() => ask(route, { method: "POST", body: JSON.stringify({ address }) }).then(onClose))}
      onClose={onClose}
    >
      <p className="soft">
        A channel in Discord or Slack is told whose turn it is, and how each game ended. It gets only what a spectator
        sees.
      </p>
      <TextField className="field" value={address ?? ""} onChange={setAddress} autoFocus>
        <Label>The webhook's address</Label>
        <Input autoComplete="off" spellCheck={false} />
        <small className="soft">Saving sends a first message. Leave it empty to stop.</small>
      </TextField>
    </FormSheet>
  );
}
