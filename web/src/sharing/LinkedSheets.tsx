/** A game's linked sheets, for its designer: when each was fetched, a Refresh button, and the switch for open tables. */

import { RefreshCw } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, Switch } from "react-aria-components";
import { when } from "../text/dates";
import { ProblemAlert } from "../ui/controls";
import { useAttempt } from "../ui/useAttempt";
import "./linkedSheets.css";

export interface LinkedSheet {
  readonly sheet: string;
  readonly source: string;
  readonly sets: readonly string[];
  readonly isApproved: boolean;
  readonly fetchedAt: number;
  readonly problem: string;
  readonly changed: boolean;
  readonly keptAs: string;
  readonly warnings: readonly string[];
}

export interface Linked {
  readonly sheets: readonly LinkedSheet[];
  readonly keepFresh: boolean;
  readonly isOwner: boolean;
}

const WARNINGS_SHOWN = 5;

interface Props {
  /** Asks the route for this game's sheets. */
  request: (init: RequestInit) => Promise<Linked>;
  /** When this changes, the list is read again. */
  version: string;
  approve?: (link: string) => Promise<Linked>;
  onFetched?: () => void;
  actionsFor?: (sheet: LinkedSheet) => ReactNode;
}

export function LinkedSheets({ request, version, approve, onFetched, actionsFor }: Props) {
  const [linked, setLinked] = useState<Linked | null>(null);
  const [fetched, setFetched] = useState<readonly LinkedSheet[]>([]);
  const { busy, failure, attempt } = useAttempt();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `request` is new at each drawing, and its route is not.
  useEffect(() => {
    const outdated = new AbortController();
    request({ signal: outdated.signal }).then(setLinked, () => {});
    return () => outdated.abort();
  }, [version]);
  if (!linked?.sheets.length) return null;

  const post = (body: object) => request({ method: "POST", body: JSON.stringify(body) });
  const fetchBy = (ask: () => Promise<Linked>) =>
    attempt(async () => {
      setFetched([]);
      const now = await ask();
      setLinked(now);
      setFetched(now.sheets);
      onFetched?.();
    });
  return (
    <section className="linked-sheets" aria-label="Linked sheets">
      <ul>
        {linked.sheets.map((sheet) => (
          <li key={`${sheet.sheet} ${sheet.source}`}>
            <div className="row">
              <b className="clipped">{sheet.sets.join(", ")}</b>
              {!sheet.isApproved && linked.isOwner && approve && (
                <Button className="button" onPress={() => fetchBy(() => approve(sheet.source))}>
                  Approve and fetch
                </Button>
              )}
              {actionsFor?.(sheet)}
            </div>
            <Address {...sheet} />
            <Outcome sheet={sheet} justNow={fetched.find((each) => each.sheet === sheet.sheet)} />
          </li>
        ))}
      </ul>
      <ProblemAlert>{failure?.message}</ProblemAlert>
      <Button className="button" onPress={() => fetchBy(() => post({}))}>
        <RefreshCw size={14} aria-hidden />
        {busy ? "Fetching…" : "Refresh"}
      </Button>
      <Switch
        className="switch"
        isSelected={linked.keepFresh}
        onChange={(keepFresh) => attempt(() => post({ keepFresh }).then(setLinked))}
      >
        <span className="person">
          Keep it fresh
          <small className="soft">Fetches it every 20 seconds while a table is open</small>
        </span>
        <span className="track" />
      </Switch>
    </section>
  );
}

/** One that waits for approval is shown whole. Any other stays off the screen, which may be shared. */
function Address({ source, isApproved }: LinkedSheet) {
  if (!isApproved) return <code className="path">{source}</code>;
  const [, server] = /^https?:\/\/([^/?#]+)/i.exec(source.trim()) ?? [];
  return (
    server && (
      <a href={source} target="_blank" rel="noreferrer">
        Open the sheet at {server}
      </a>
    )
  );
}

function Outcome({ sheet, justNow }: { sheet: LinkedSheet; justNow: LinkedSheet | undefined }) {
  if (!sheet.isApproved) {
    return (
      <p className="callout">This link is not fetched until the owner of this server approves it in the Studio.</p>
    );
  }
  const fetched = sheet.fetchedAt ? `Fetched ${when(sheet.fetchedAt)}.` : "Not fetched yet.";
  if (sheet.problem) {
    return (
      <p className="callout problem" role="alert">
        {sheet.problem} The last good copy{sheet.fetchedAt > 0 && `, fetched ${when(sheet.fetchedAt)},`} stays.
      </p>
    );
  }
  return (
    <>
      <p className="soft" role="status">
        {fetched} {justNow && (justNow.changed ? "The cards have changed." : "No change.")}
        {justNow?.keptAs && ` The copy that was there differed, so it is kept as ${justNow.keptAs}.`}
      </p>
      {justNow?.warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <p key={warning} className="callout" role="status">
          {warning}
        </p>
      ))}
    </>
  );
}
