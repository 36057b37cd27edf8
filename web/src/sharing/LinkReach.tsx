/** Says whom a link will work for, and lets the server's owner make it work anywhere. */

import { Globe } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { ask } from "../connection/owner";
import { askTable } from "../connection/tableRoutes";
import { ProblemAlert } from "../ui/controls";
import { useAttempt } from "../ui/useAttempt";
import { CopyableLink } from "./CopyableLink";

interface Reach {
  readonly isPublic: boolean;
  readonly isShared: boolean;
  /** The line that installs cloudflared, if it is missing. */
  readonly install: string;
  readonly meaning: string;
  /** This computer's origins on its other networks. */
  readonly others: readonly string[];
}

/** Null for anyone but the owner. */
const askAboutSharing = async (method: string): Promise<Reach | null> =>
  location.pathname.startsWith("/t/") ? (await askTable("share", { method })).json() : ask("/api/share", { method });

const isLoopback = ({ hostname, protocol }: URL): boolean =>
  protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

interface Props {
  link: string;
  /** The link has another address now, and must be fetched again. */
  onMoved?: () => void;
}

export function LinkReach({ link, onMoved }: Props) {
  const [reach, setReach] = useState<Reach | null>(null);
  const [hasTried, setTried] = useState(false);
  const { busy, failure, attempt } = useAttempt();
  useEffect(() => {
    askAboutSharing("GET").then(setReach, () => null);
  }, []);
  const change = (method: "POST" | "DELETE") =>
    attempt(async () => {
      setReach(await askAboutSharing(method));
      setTried(true);
      onMoved?.();
    });

  const url = new URL(link);
  if (reach?.isShared) {
    return (
      <div className="callout link-reach" role="status">
        <p>
          {url.protocol === "https:" ? (
            <>
              <b>This link works anywhere,</b> until you stop sharing or stop tuckbox.
            </>
          ) : (
            <b>The public link has stopped working. tuckbox is trying to get a new one.</b>
          )}
        </p>
        <Button className="button" isDisabled={busy} onPress={() => change("DELETE")}>
          Stop sharing
        </Button>
      </div>
    );
  }
  if (reach?.isPublic || (!reach && url.protocol === "https:")) return null;
  return (
    <div className="callout link-reach">
      <p>
        <b>This link works {isLoopback(url) ? "on this computer only" : "on your own network only"}.</b>{" "}
        {!reach && "Whoever runs this tuckbox can share it over the internet."}
      </p>
      {reach && (
        <Button className="button primary" isDisabled={busy} onPress={() => change("POST")}>
          <Globe size={16} aria-hidden /> {busy ? "Getting a public address…" : "Share over the internet"}
        </Button>
      )}
      {reach && <small className="soft">{reach.meaning}</small>}
      {failure && <ProblemAlert>{failure.message}</ProblemAlert>}
      {hasTried && reach?.install && (
        <>
          <p role="alert">That needs Cloudflare's free program cloudflared. Run this in a terminal, and try again:</p>
          <CopyableLink label="The line that installs it" link={reach.install} />
        </>
      )}
      {reach && reach.others.length > 0 && (
        <details>
          <summary>Friends on your network cannot connect?</summary>
          {reach.others.map((origin) => (
            <CopyableLink key={origin} label={`The link at ${origin}`} link={origin + url.pathname + url.hash} />
          ))}
        </details>
      )}
    </div>
  );
}
