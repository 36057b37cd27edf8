import { useEffect, useState } from "react";
import { Input, Label, TextField } from "react-aria-components";
import { ask } from "../connection/owner";
import { RevokingSheet } from "../sharing/RevokingSheet";
import { FormSheet } from "../ui/FormSheet";
import { useAttempt } from "../ui/useAttempt";
import type { Game } from "./api";

interface Props {
  game: Game;
  onClose: () => void;
}

const routeOf = (game: string): string => `/api/games/${game}/webhook`;
const setWebhook = (game: string, address: string | null): Promise<unknown> =>
  ask(routeOf(game), { method: "POST", body: JSON.stringify({ address }) });

export function StoppingWebhook({ game: { id, title }, onClose }: Props) {
  return (
    <RevokingSheet
      title={`Stop telling the channel about ${title}?`}
      text="Its address is forgotten."
      confirm="Stop"
      revoke={() => setWebhook(id, "")}
      onClose={onClose}
    />
  );
}

export function WebhookSheet({ game: { id, title }, onClose }: Props) {
  const { busy, failure, attempt } = useAttempt();
  const [address, setAddress] = useState<string | null>(null);
  const route = routeOf(id);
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
      onSubmit={() => attempt(() => setWebhook(id, address).then(onClose))}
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
