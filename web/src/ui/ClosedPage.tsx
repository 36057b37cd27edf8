import { browserMemory } from "../platform/storage";
import type { Closed } from "../protocol/wire.generated";
import { Notice } from "./Notice";

const TITLES: Record<Closed["cause"], string> = {
  link: "This link does not open a table",
  locked: "This table is locked",
  removed: "You were removed from this table",
  full: "This table is full",
  tabs: "This table is open in too many tabs",
  outdated: "This page is out of date",
};

export function ClosedPage({ closed: { cause, reason } }: { closed: Closed }) {
  if (cause !== "link") return <Notice title={TITLES[cause]} text={reason} offersReload />;
  // The server does not say which it is, as that would tell a stranger which tables exist.
  return (
    <Notice title={TITLES.link} text={reason.replace(`${TITLES.link}. `, "")}>
      <ul className="reasons">
        <li>
          {location.hash.length > 1
            ? "The link may have been cut short. Copy all of it, to the very end."
            : "This link is cut short: an invitation ends with # and a key. Copy all of it."}
        </li>
        <li>
          The host may have renewed the invitation, or started a new table. The Invite button has the current link.
        </li>
        <li>
          If you are the host, <code>tuckbox serve</code> opens the lobby, which lists your tables.
        </li>
      </ul>
      <LobbyLink />
    </Notice>
  );
}

export function NoSuchPage() {
  return (
    <Notice
      title="There is no page at this address"
      text="The link may have been mistyped or cut short. To join a game, ask its host for the invitation."
    >
      <LobbyLink />
    </Notice>
  );
}

/** Only for a browser that the lobby would let in. */
export function LobbyLink() {
  if (!browserMemory.get("owner")) return null;
  return (
    <a className="button primary" href="/">
      Go to the lobby
    </a>
  );
}
