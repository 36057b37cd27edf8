import { useState } from "react";
import { Button } from "react-aria-components";
import { counted } from "../../text/counted";
import { Tick } from "../../ui/inputs";
import type { Revision } from "./revisions";

const SHOWN_AT_A_TIME = 50;
const WORTH_A_SEARCH = 10;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function aboutRevision({ createdAt, plays, playsByBots }: Revision): string {
  const byBots = playsByBots ? `, ${playsByBots.toLocaleString("en")} by bots` : "";
  return `${DATE.format(createdAt * 1000)} · ${plays ? counted(plays, "play") : "no plays"}${byBots}`;
}

interface Props {
  revisions: readonly Revision[];
  chosen: Revision;
  onChoose: (number: number) => void;
}

export function RevisionList({ revisions, chosen, onChoose }: Props) {
  const [search, setSearch] = useState("");
  const [isNotableOnly, setNotableOnly] = useState(false);
  const [most, setMost] = useState(SHOWN_AT_A_TIME);
  const wanted = search.trim().toLowerCase();
  const found = revisions
    .filter(({ name, plays }) => !isNotableOnly || name || plays)
    .filter(({ number, name }) => String(number) === wanted || name.toLowerCase().includes(wanted));
  return (
    <nav className="revision-list" aria-label="Revisions">
      {revisions.length > WORTH_A_SEARCH && (
        <>
          <input
            type="search"
            aria-label="Find a revision"
            placeholder="A name or number"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <Tick label="Only named or played" value={isNotableOnly} onChange={setNotableOnly} />
        </>
      )}
      <ul>
        {found.slice(0, most).map((revision) => (
          <li key={revision.number}>
            <button type="button" aria-current={revision === chosen} onClick={() => onChoose(revision.number)}>
              <b>{revision.name ? `${revision.number} · ${revision.name}` : `Revision ${revision.number}`}</b>
              {revision.isCurrent && <small className="current-mark">The files now</small>}
              <small className="soft">{aboutRevision(revision)}</small>
            </button>
          </li>
        ))}
      </ul>
      {!found.length && <p className="soft">No revision is found.</p>}
      {found.length > most && (
        <Button className="button" onPress={() => setMost(most + SHOWN_AT_A_TIME)}>
          Show earlier ones ({(found.length - most).toLocaleString("en")})
        </Button>
      )}
    </nav>
  );
}
